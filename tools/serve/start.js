// @ts-check
// Builds the site and the server, and runs it: for this computer alone, or with --classroom for its network.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { isIPv4 } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { cargoOptions, serverProgram } from "../build/server-program.js";
import { npmCommand, root, stop } from "../build/shell.js";
import { ensurePackages, ensureRust } from "../build/toolchain.js";
import { LOOPBACK } from "./network.js";

const USAGE = "Options, after --: --port NUMBER, --host ADDRESS, --data FOLDER, --no-build";
const ALL_ADDRESSES = "0.0.0.0";
const PORTS_TO_TRY = 20;
const site = join(root, "dist", "site");

/** @returns {{ isForClass: boolean, shouldBuild: boolean, host: string | undefined, port: number, forServer: string[] }} */
function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        classroom: { type: "boolean", default: false },
        "no-build": { type: "boolean", default: false },
        host: { type: "string" },
        data: { type: "string" },
        port: { type: "string", default: process.env.PORT || "4173" },
      },
    });
    const { classroom, host, port, data } = values;
    if (!/^\d+$/.test(port) || Number(port) >= 2 ** 16) {
      throw new Error(`The port must be a number from 0 to 65535, not "${port}".`);
    }
    if (host !== undefined && (!isIPv4(host) || host === ALL_ADDRESSES)) {
      throw new Error(`The host must be one of this computer's IPv4 addresses, not "${host}".`);
    }
    return {
      isForClass: classroom,
      shouldBuild: !values["no-build"],
      host,
      port: Number(port),
      forServer: data === undefined ? [] : ["--data", data],
    };
  } catch (error) {
    stop(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}

/**
 * Much of the site's build keeps only one core busy, so the server is built alongside.
 * @param {string} script that builds the site
 */
async function build(script) {
  ensureRust();
  /** @type {[string, string[]][]} */
  const commands = [
    npmCommand(["run", "--silent", script]),
    ["cargo", ["build", ...cargoOptions("server-quick")]],
  ];
  const ends = commands.map(([program, args]) =>
    once(spawn(program, args, { cwd: root, stdio: "inherit" }), "close"),
  );
  if ((await Promise.all(ends)).some(([status]) => status !== 0)) {
    stop("The build failed.");
  }
}

/**
 * A class's links need the port before the server starts.
 * @param {string} host
 * @param {number} first
 * @returns {Promise<number>}
 */
async function freePort(host, first) {
  // This loads only now, because a fresh checkout has no packages at first.
  const { default: getPort } = await import("get-port");
  const candidates = Array.from({ length: PORTS_TO_TRY }, (_, index) => first + index);
  return getPort({ host, port: candidates.filter((each) => each < 2 ** 16) }).catch((error) =>
    stop(`Cannot listen on ${host}: ${error.message}`),
  );
}

const options = readOptions();
// The teacher's own page stays on loopback, where their library is, whatever network they are on.
const host = options.host ?? (options.isForClass ? ALL_ADDRESSES : LOOPBACK);

ensurePackages();
if (options.shouldBuild) {
  // The optimiser takes minutes, and only pays where the files cross a network.
  await build(host === LOOPBACK ? "build:quick" : "build");
} else if (!existsSync(site) || !existsSync(serverProgram)) {
  stop("Tengen is not built yet. Leave out --no-build.");
}

const port = await freePort(host, options.port);
const args = [
  ...["serve", "--site", site, "--host", host, "--port", String(port)],
  ...(options.isForClass && options.host ? ["--public-url", `http://${host}:${port}/`] : []),
  ...options.forServer,
];
const server = spawn(serverProgram, args, { stdio: ["ignore", "pipe", "inherit"] });
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM"])) {
  process.on(signal, () => server.kill(signal));
}
server.on("close", (status) => process.exit(status ?? 1));

console.log();
for await (const line of createInterface({ input: server.stdout })) {
  console.log(line);
  if (line.startsWith("Tengen is at")) {
    if (options.isForClass) {
      console.log("Open that on this computer. Its links and QR codes lead pupils to it.");
    }
    console.log("Press Ctrl+C to stop.");
  }
}
