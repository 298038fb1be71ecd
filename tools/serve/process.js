// @ts-check
// Runs `tengen serve` as a process of its own, on loopback, for tests and benchmarks.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serverProgram } from "../build/server-program.js";
import { root } from "../build/shell.js";

/**
 * @typedef {object} Tengen
 * @property {string} address with a slash at its end
 * @property {number} port
 * @property {string | undefined} data its folder, unless it has a `--database`
 * @property {import("node:child_process").ChildProcess} process
 * @property {() => string} log all that it has printed
 * @property {() => Promise<void>} stop ends it cleanly
 * @property {() => Promise<void>} kill ends it as a crash would
 */

/** @type {(() => void)[]} */
const cleanUps = [];
process.once("exit", () => {
  for (const cleanUp of cleanUps.reverse()) {
    cleanUp();
  }
});

/** @param {() => void} cleanUp */
export function atExit(cleanUp) {
  cleanUps.push(cleanUp);
}

/** @returns {string} a folder that is removed when this process ends */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tengen-"));
  atExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/**
 * To start a server again, pass its `port` and `data`.
 * @param {object} [options]
 * @param {string[]} [options.args]
 * @param {number} [options.port]
 * @param {string} [options.data]
 * @param {string | null} [options.site] null is the one inside the program
 * @param {string} [options.program]
 * @param {NodeJS.ProcessEnv} [options.env]
 * @returns {Promise<Tengen>}
 */
export async function startTengen({
  args = [],
  port = 0,
  data = args.includes("--database") ? undefined : temporaryFolder(),
  site = join(root, "dist", "site"),
  program = serverProgram,
  env = {},
} = {}) {
  if (!existsSync(program)) {
    throw new Error("The server is not built. Build it with: npm run build:server:quick");
  }
  const command = [
    ...["serve", "--port", String(port)],
    ...(data ? ["--data", data] : []),
    ...(site ? ["--site", site] : []),
    ...args,
  ];
  const { TENGEN_DATABASE: _, ...inherited } = process.env;
  const child = spawn(program, command, { env: { ...inherited, ...env } });
  atExit(() => child.kill("SIGKILL"));
  const closed = once(child, "close");

  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  /** @type {string} */
  const address = await new Promise((resolve, reject) => {
    child.stdout.on("data", (text) => {
      log += text;
      const [, address] = log.match(/Tengen is at (\S+)\n/) ?? [];
      if (address) {
        resolve(address);
      }
    });
    closed.then(() => reject(new Error(`The server did not start:\n${log}`)), reject);
  });

  /** @param {NodeJS.Signals} signal */
  async function end(signal) {
    child.kill(signal);
    await closed;
  }
  return {
    address,
    port: Number(new URL(address).port),
    data,
    process: child,
    log: () => log,
    stop: () => end("SIGTERM"),
    kill: () => end("SIGKILL"),
  };
}
