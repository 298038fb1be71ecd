// @ts-check
// Loads servers that it starts on loopback. It needs Linux, sqlite3, PostgreSQL and `npm run build:server`.
// Usage: npm run bench:server -- [SCENARIO]... [--seconds N]

import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { root, stop } from "../../build/shell.js";
import { NO_POSTGRES, Postgres } from "../../serve/postgres.js";
import { startTengen, temporaryFolder } from "../../serve/process.js";
import { manyGames } from "./many-games.js";
import { stock } from "./stock.js";
import { watchers } from "./watchers.js";

const GAMES = 5000;
const WATCHERS = 2000;

const { values, positionals } = parseArgs({
  options: { seconds: { type: "string", default: "30" } },
  allowPositionals: true,
});
const seconds = Number(values.seconds);
const program = process.env.TENGEN_SERVER || join(root, "dist", "tengen");

/** @param {number} stored */
async function onSqlite(stored) {
  console.log(`${GAMES} games at once on SQLite, of ${stored} stored:`);
  const data = temporaryFolder();
  /** @param {string} input */
  const query = async (input) =>
    execFileSync("sqlite3", ["-bail", join(data, "games.sqlite")], { input, encoding: "utf8" });
  const stocked = await stock(await startTengen({ program, data }), query, { stored, open: GAMES });
  const tengen = await startTengen({ program, data });
  await manyGames([tengen], stocked, seconds);
  await tengen.stop();
}

async function watched() {
  console.log("One game on SQLite:");
  const tengen = await startTengen({ program });
  await watchers([tengen], 0, seconds);
  await watchers([tengen], WATCHERS, seconds);
  await tengen.stop();
}

/** @param {number} stored */
async function onPostgres(stored) {
  console.log(`${GAMES} games at once on two servers and PostgreSQL, of ${stored} stored:`);
  const database = await (await Postgres.create()).start();
  const start = () => startTengen({ program, args: ["--database", database.address] });
  const stocked = await stock(await start(), (sql) => database.query(sql), { stored, open: GAMES });
  await database.query("VACUUM ANALYZE");
  await database.query("CHECKPOINT");
  const servers = [await start(), await start()];
  await manyGames(servers, stocked, seconds);
  await Promise.all(servers.map((tengen) => tengen.stop()));
  await database.crash();
}

async function watchedOnPostgres() {
  console.log("One game on two servers and PostgreSQL:");
  const database = await (await Postgres.create()).start();
  const start = () => startTengen({ program, args: ["--database", database.address] });
  const servers = [await start(), await start()];
  await watchers(servers, 0, seconds);
  await watchers(servers, WATCHERS, seconds);
  await Promise.all(servers.map((tengen) => tengen.stop()));
  await database.crash();
}

/** @type {Record<string, () => Promise<void>>} */
const SCENARIOS = {
  games: () => onSqlite(GAMES),
  stored: () => onSqlite(10 * GAMES),
  watchers: watched,
  "postgres-games": () => onPostgres(GAMES),
  "postgres-stored": () => onPostgres(10 * GAMES),
  "postgres-watchers": watchedOnPostgres,
};

const names = positionals.length > 0 ? positionals : Object.keys(SCENARIOS);
if (!existsSync(program)) {
  stop("The server is not built. Build it with: npm run build:server");
}
if (!(seconds > 0)) {
  stop("--seconds takes a number above zero.");
}
for (const name of names) {
  const scenario =
    SCENARIOS[name] ?? stop(`The scenarios are ${Object.keys(SCENARIOS).join(", ")}.`);
  if (name.startsWith("postgres") && NO_POSTGRES) {
    stop(`${NO_POSTGRES}.`);
  }
  await scenario();
}
