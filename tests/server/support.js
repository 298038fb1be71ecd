// Servers, databases and disks that end with their test.

import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { NO_POSTGRES, Postgres } from "../../tools/serve/postgres.js";
import { startTengen, temporaryFolder } from "../../tools/serve/process.js";

/** In CI, what is missing is a failure. */
const unlessInCi = (reason) => !process.env.CI && reason;

export const WITH_POSTGRES = { skip: unlessInCi(NO_POSTGRES) };
export const WITH_SQLITE = {
  skip: unlessInCi(spawnSync("sqlite3", ["--version"]).status !== 0 && "sqlite3 is not installed"),
};

export async function server(context, options) {
  const tengen = await startTengen(options);
  context.after(tengen.kill);
  return tengen;
}

export async function postgres(context, ...where) {
  const database = await Postgres.create(...where);
  context.after(() => database.crash());
  return database.start();
}

export const sqlite = (folder, sql) =>
  execFileSync("sqlite3", [join(folder, "games.sqlite")], { input: sql, encoding: "utf8" }).trim();

export function someFileHolds(folder, text) {
  const paths = readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
  const isFile = (path) => statSync(path, { throwIfNoEntry: false })?.isFile();
  return paths.some((path) => isFile(path) && readFileSync(path).includes(text));
}

/** Each kind of store: the options of a server that uses it, and a way to put SQL to it. */
export const STORES = [
  {
    name: "SQLite",
    needs: WITH_SQLITE,
    async open(_context, parent = temporaryFolder()) {
      return { options: { data: parent }, query: async (sql) => sqlite(parent, sql) };
    },
  },
  {
    name: "PostgreSQL",
    needs: WITH_POSTGRES,
    async open(context, parent) {
      const database = await postgres(context, parent, ["--wal-segsize=1"]);
      const options = { args: ["--database", database.address] };
      return { options, database, query: (sql) => database.query(sql) };
    },
  },
];

/** A small file system that can be filled. Only root can make one, and others skip the test. */
export function smallDisk(context) {
  const folder = temporaryFolder();
  if (spawnSync("mount", ["-t", "tmpfs", "-o", "size=64m", "tmpfs", folder]).status !== 0) {
    context.skip("a small file system cannot be mounted here");
    return undefined;
  }
  context.after(() => execFileSync("umount", ["--lazy", folder]));
  const ballast = join(folder, "ballast");
  return {
    folder,
    fill() {
      try {
        appendFileSync(ballast, Buffer.alloc(64 << 20));
      } catch (error) {
        if (error.code !== "ENOSPC") {
          throw error;
        }
      }
    },
    free: () => rmSync(ballast),
  };
}

/** Numbers from 0 up to a limit, the same in every run with one FUZZ_SEED. */
export function seeded(seed = Number(process.env.FUZZ_SEED ?? 1)) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}
