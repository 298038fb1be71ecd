// @ts-check
// How far `game.estimate()` is from KataGo's b10c128 with a search, on real amateur games.

import { heldOutGames } from "../amateur-games.js";
import { askKataGo } from "../katago.js";
import { meanWithInterval, quantile, timed } from "../statistics.js";
import { weakGames } from "../weak-games.js";

const BOARDS = [
  { lines: 9, games: [...heldOutGames(9), ...heldOutGames(9)], maxVisits: 100 },
  { lines: 19, games: weakGames(19, false).slice(0, 200), maxVisits: 50 },
];
/** Multiples of it fall evenly between 0 and 1, so all stages of a game are covered. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

for (const { lines, games, maxVisits } of BOARDS) {
  const positions = games.map(({ game, line }, index) => {
    const moveNumber = Math.floor((((index + 1) * GOLDEN_RATIO) % 1) * (line.moves.length - 1));
    return { game, query: { ...line, moves: line.moves.slice(0, moveNumber), maxVisits } };
  });
  const verdicts = askKataGo(positions.map(({ query }) => query));

  const [errors, swings, times] = /** @type {[number[], number[], number[]]} */ ([[], [], []]);
  for (const [index, { game, query }] of positions.entries()) {
    game.goTo(query.moves.length);
    const [{ lead }, milliseconds] = await timed(() => game.estimate());
    game.redo();
    errors.push(Math.abs(lead - Number(verdicts[index]?.lead)));
    swings.push(Math.abs(lead - (await game.estimate()).lead));
    times.push(milliseconds);
  }
  console.log(`${lines}×${lines}, ${positions.length} positions, against ${maxVisits} visits`);
  console.log(
    `  Error of the lead: mean ${meanWithInterval(errors)}, median ${quantile(errors, 0.5).toFixed(1)}`,
  );
  console.log(`  Swing to the next move: mean ${meanWithInterval(swings)}`);
  console.log(
    `  Milliseconds: median ${quantile(times, 0.5)}, 90th percentile ${quantile(times, 0.9)}`,
  );
}
