// @ts-check
// Whether the mistakes that `game.review()` names are real, and their causes true.

import { parseArgs } from "node:util";
import { quantile, timed } from "../statistics.js";
import { weakGames } from "../weak-games.js";
import { printFigures } from "./report.js";
import { checkMistakes } from "./verdicts.js";

const { values: options } = parseArgs({
  options: {
    size: { type: "string", default: "9" },
    games: { type: "string", default: "20" },
    /** The reference's, for each position of a game. */
    visits: { type: "string", default: "32" },
    /** Takes the games that thresholds may be tuned on. */
    tuning: { type: "boolean", default: false },
  },
});

const games = weakGames(Number(options.size), options.tuning).slice(0, Number(options.games));
const [named, times] = /** @type {[import("./verdicts.js").Checked[], number[]]} */ ([[], []]);
for (const { game, line } of games) {
  const [{ mistakes }, milliseconds] = await timed(() => game.review());
  times.push(milliseconds / 1000);
  named.push(...checkMistakes(line, mistakes, Number(options.visits)));
}

console.log(`${games.length} games on ${options.size} lines, against ${options.visits} visits`);
printFigures(named);
const [median, most] = [0.5, 1].map((share) => quantile(times, share).toFixed(1));
console.log(`  Seconds of one core in wasm: median ${median}, most ${most}`);
