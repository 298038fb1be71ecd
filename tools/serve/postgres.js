// @ts-check
// Runs a PostgreSQL of its own, on loopback, for tests and benchmarks.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import getPort from "get-port";
import { output } from "../build/shell.js";
import { LOOPBACK } from "./network.js";
import { atExit, temporaryFolder } from "./process.js";

const DEBIAN_VERSIONS = "/usr/lib/postgresql";
const PROGRAMS = ["initdb", "postgres", "psql"];
const run = promisify(execFile);

const programs = [
  ...(process.env.PATH ?? "").split(delimiter),
  ...(existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : []).map((version) =>
    join(DEBIAN_VERSIONS, version, "bin"),
  ),
].find((folder) => PROGRAMS.every((name) => existsSync(join(folder, name))));

/** Why it cannot run here, if it cannot. */
export const NO_POSTGRES = programs === undefined && "PostgreSQL is not installed";

/** It refuses to run as root. */
const owner =
  process.getuid?.() === 0
    ? { uid: Number(output("id", ["-u", "nobody"])), gid: Number(output("id", ["-g", "nobody"])) }
    : undefined;

/** @type {(name: string) => string} */
const postgresProgram = (name) => join(programs ?? "", name);

export class Postgres {
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;
  /** @type {Promise<unknown>} */
  #closed = Promise.resolve();
  /** @type {string[]} more of them, as `name=value` */
  settings = [];

  /**
   * @param {string} folder
   * @param {number} port
   */
  constructor(folder, port) {
    this.folder = folder;
    this.port = port;
    this.address = `postgres://tengen@${LOOPBACK}:${port}/postgres`;
  }

  /**
   * It is not started yet.
   * @param {string} [parent] where to put its files
   * @param {string[]} [options] for initdb
   */
  static async create(parent = temporaryFolder(), options = []) {
    const folder = join(parent, "postgres");
    mkdirSync(folder);
    for (const path of [parent, folder]) {
      Postgres.give(path);
    }
    const usual = ["--username=tengen", "--auth=trust", "--encoding=UTF8", "--no-locale"];
    const initdb = [folder, "--no-sync", ...usual, ...options];
    await run(postgresProgram("initdb"), initdb, { ...owner, cwd: folder });
    return new Postgres(folder, await getPort({ host: LOOPBACK }));
  }

  /** @param {string} path that the database must be able to read */
  static give(path) {
    if (owner) {
      chownSync(path, owner.uid, owner.gid);
    }
  }

  get pid() {
    return this.#process?.pid;
  }

  async start() {
    const settings = [
      ...[`listen_addresses=${LOOPBACK}`, `port=${this.port}`, "unix_socket_directories="],
      ...this.settings,
    ];
    const args = ["-D", this.folder, ...settings.flatMap((setting) => ["-c", setting])];
    const child = spawn(postgresProgram("postgres"), args, { ...owner, cwd: this.folder });
    atExit(() => child.kill("SIGQUIT"));
    this.#process = child;
    this.#closed = once(child, "close");
    let log = "";
    child.stderr.on("data", (text) => {
      log += text;
    });
    while (!log.includes("ready to accept connections")) {
      if (child.exitCode !== null) {
        throw new Error(`PostgreSQL did not start:\n${log}`);
      }
      await sleep(20);
    }
    return this;
  }

  /** Ends it with no checkpoint, so that the next start must recover from its log. */
  async crash() {
    this.#process?.kill("SIGQUIT");
    await this.#closed;
  }

  /**
   * @param {string} sql
   * @returns {Promise<string>}
   */
  async query(sql) {
    const options = ["--no-psqlrc", "--tuples-only", "--no-align", `--command=${sql}`];
    return (await run(postgresProgram("psql"), [this.address, ...options])).stdout.trim();
  }
}
