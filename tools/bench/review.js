// @ts-check
// Whether the mistakes that a review names are real, by KataGo's b10c128 with a search.

import { parseArgs } from "node:util";
import { B10 } from "../check/katago.js";
import { heldOutGames } from "./amateur-games.js";
import { engine, finish, moveName, readGame, readNetwork } from "./bindings.js";
import { askKataGo } from "./katago.js";
import { quantile, shareWithInterval, timed } from "./statistics.js";

/** @typedef {import("./katago.js").Line} Line */

const NAMED = 3;
/** A mistake is real if it loses this share of what the game's third worst move loses. */
const REAL_SHARE = 0.5;

const { values: options } = parseArgs({
  options: {
    size: { type: "string", default: "9" },
    games: { type: "string", default: "20" },
    /** The reference's, for each position. */
    visits: { type: "string", default: "64" },
    b10: { type: "boolean", default: false },
    /** Prints each named mistake that has a cause, with its board. */
    causes: { type: "boolean", default: false },
  },
});
const network = readNetwork(options.b10 ? B10 : undefined);

/** @type {(line: Line, variants: Line["moves"][]) => number[]} Black's lead after each */
function referenceLeads(line, variants) {
  const maxVisits = Number(options.visits);
  return askKataGo(variants.map((moves) => ({ ...line, moves, maxVisits }))).map(
    ({ lead }) => lead,
  );
}

/** @type {(game: ReturnType<typeof readGame>, mistake: engine.Mistake) => void} */
function printCause(game, { moveNumber, color, point, loss, better, cause, marked, proof }) {
  game.seekMove(moveNumber - 1);
  /** @type {(points: (number | undefined)[]) => string} */
  const names = (points) => points.map((each) => moveName(game, each)).join(" ");
  console.log(
    game
      .rows()
      .map((row) => [...row].join(" "))
      .join("\n"),
  );
  console.log(`${color} ${names([point])} lost ${loss}, better ${names([better])}`);
  console.log(`${cause}: ${names(marked)}. Proof: ${names(proof)}\n`);
}

const games = heldOutGames(Number(options.size)).slice(0, Number(options.games));
const [named, times] =
  /** @type {[{ isReal: boolean, isBetter: boolean, hasCause: boolean }[], number[]]} */ ([[], []]);
for (const { game: whole, line } of games) {
  const game = readGame(whole.toSgf());
  const review = async () => finish(new engine.ReviewJob(network, game.lineTranscript()));
  const [{ mistakes }, milliseconds] = await timed(review);
  times.push(milliseconds / 1000);

  const upTo = (/** @type {number} */ count) => line.moves.slice(0, count);
  // Once both have passed, KataGo counts the board as it stands, so the last passes are left out.
  const length = line.moves.findLastIndex(([, point]) => point !== "pass") + 1;
  const leads = referenceLeads(
    line,
    Array.from({ length: length + 1 }, (_, count) => upTo(count)),
  );
  const sign = (/** @type {number} */ index) => (line.moves[index]?.[0] === "B" ? 1 : -1);
  const losses = upTo(length).map(
    (_, index) => sign(index) * (Number(leads[index]) - Number(leads[index + 1])),
  );
  const third = Number(losses.toSorted((a, b) => b - a)[NAMED - 1]);

  for (const mistake of mistakes.filter(({ moveNumber }) => moveNumber <= length).slice(0, NAMED)) {
    const index = mistake.moveNumber - 1;
    const better = /** @type {Line["moves"][0]} */ ([
      line.moves[index]?.[0],
      moveName(game, mistake.better),
    ]);
    const [afterBetter] = referenceLeads(line, [[...upTo(index), better]]);
    named.push({
      isReal: Number(losses[index]) >= REAL_SHARE * third,
      isBetter: sign(index) * (Number(afterBetter) - Number(leads[index + 1])) > 0,
      hasCause: mistake.cause !== undefined,
    });
  }
  for (const mistake of mistakes.filter(({ cause }) => options.causes && cause)) {
    printCause(game, mistake);
  }
}

/** @type {(key: keyof (typeof named)[0]) => string} */
const share = (key) => shareWithInterval(named.filter((each) => each[key]).length, named.length);
console.log(`${games.length} games on ${options.size} lines, against ${options.visits} visits`);
console.log(`  The mistake is real: ${share("isReal")}`);
console.log(`  The better move is better: ${share("isBetter")}`);
console.log(`  A cause was confirmed: ${share("hasCause")}`);
console.log(
  `  Seconds in wasm: median ${quantile(times, 0.5).toFixed(1)}, most ${quantile(times, 1).toFixed(1)}`,
);
