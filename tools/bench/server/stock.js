// @ts-check
// Fills a database with games: one is played through the server, and SQL copies it.

import { Pool } from "./connection.js";
import { Game } from "./game.js";

const MOVES = 200;

/**
 * @param {{ black: Pool, white: Pool }} servers
 * @returns {Promise<Game>}
 */
export async function newGame(servers) {
  const setup = { size: 19, clock: { kind: "fischer", main: 3600, increment: 10 } };
  const { black, white } = await servers.black.ask("games", setup);
  const [room, secret] = black.split("/").slice(-2);
  const secrets = { black: secret, white: white.split("/").at(-1) };
  const game = new Game(room, secrets, servers);
  await game.sitDown();
  return game;
}

/**
 * @param {import("../../serve/process.js").Tengen} tengen on an empty database. It is stopped.
 * @param {(sql: string) => Promise<string>} query
 * @param {{ stored: number, open: number }} counts
 * @returns {Promise<{ rooms: string[], secrets: import("./game.js").Secrets }>} of the open games,
 *   which are the newest, and have from 0 to 199 moves. The others have 200.
 */
export async function stock(tengen, query, { stored, open }) {
  const server = new Pool(tengen.port);
  const model = await newGame({ black: server, white: server });
  while (model.moves < MOVES) {
    await model.move();
  }
  model.leave();
  server.close();
  await tengen.stop();

  const closed = stored - open;
  await query(`
    WITH RECURSIVE copies (copy) AS (SELECT 1 UNION ALL SELECT copy + 1 FROM copies WHERE copy < ${stored})
    INSERT INTO rooms (id, black_hash, white_hash, setup, keep_until)
    SELECT (1000000000 + CAST(copy AS BIGINT) * 2654435761 % 8999999999) || 'benchbench',
      black_hash, white_hash, setup, keep_until
    FROM copies CROSS JOIN (SELECT * FROM rooms WHERE serial = 1) AS model;
    INSERT INTO events SELECT serial, number, event FROM rooms CROSS JOIN events
    WHERE serial > 1 AND room = 1 AND (serial <= ${closed + 1} OR number <= serial % ${MOVES});
  `);
  const rooms = await query(`SELECT id FROM rooms WHERE serial > ${closed + 1} ORDER BY id`);
  return { rooms: rooms.trim().split("\n"), secrets: model.secrets };
}
