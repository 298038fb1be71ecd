// @ts-check
// Games that stop a few moves early, model-labelled by KataGo: the weakest levels', and real ones.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { root } from "../build/shell.js";
import { heldOutGames } from "./amateur-games.js";
import { engine, finish, moveName, readGame, readNetwork } from "./bindings.js";
import { askKataGo } from "./katago.js";
import { shareWithInterval } from "./statistics.js";

/**
 * @typedef {import("./katago.js").Line} Line
 * @typedef {import("./katago.js").Verdict} Verdict
 */

const BOARDS = [
  { size: 9, games: 250 },
  { size: 13, games: 40 },
  { size: 19, games: 10 },
];
/** Each game is stopped twice: up to this many moves before its last stone, and as many again. */
const MOST_MOVES_EARLY = 6;
/** KataGo gets 24 visits on 9×9, and 6 on 19×19. */
const VISITS_TIMES_POINTS = 1900;
/** A stone's fate is clear if KataGo gives it to the same side this firmly, whoever moves. */
const CLEAR = 0.7;

const { values: options } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    real: { type: "boolean", default: false },
    errors: { type: "boolean", default: false },
  },
});
const network = readNetwork();

/** @type {(line: Omit<Line, "initialStones">) => ReturnType<typeof readGame>} */
function replay({ size, rules, komi, moves }) {
  const game = readGame(`(;SZ[${size}]RU[${rules}]KM[${komi}])`);
  for (const [, point] of moves) {
    game.play(point);
  }
  return game;
}

/** @type {(size: number, seed: number) => Line[]} */
function earlyEndings(size, seed) {
  const terms = seed % 2 ? { rules: "japanese", komi: 6.5 } : { rules: "chinese", komi: 7.5 };
  /** @type {Line} */
  const line = { size, ...terms, initialStones: [], moves: [] };
  const game = replay(line);
  const levels = { B: 1 + ((seed >> 1) % 2), W: 1 + ((seed >> 2) % 2) };
  while (game.phase() === "playing") {
    const color = game.isBlacksTurn() ? "B" : "W";
    const job = new engine.MoveJob(network, game.transcript(), levels[color], seed, false);
    const move = moveName(game, finish(job).point);
    game.play(move);
    line.moves.push([color, move]);
  }
  const early = seed % MOST_MOVES_EARLY;
  return [stopped(line, early), stopped(line, early + MOST_MOVES_EARLY)];
}

/** @type {(line: Line, movesEarly: number) => Line} */
function stopped(line, movesEarly) {
  const end = line.moves.findLastIndex(([, point]) => point !== "pass") + 1;
  return { ...line, moves: line.moves.slice(0, end - movesEarly) };
}

function realSet() {
  const games = [...heldOutGames(9), ...heldOutGames(19)];
  const even = games.filter(
    ({ line }) => line.initialStones.length === 0 && line.moves[0]?.[0] === "B",
  );
  return even.map(({ line }, index) => stopped(line, 1 + (index % (2 * MOST_MOVES_EARLY))));
}

/** They are kept, so that a change to the judge is measured on the same games. */
function weakSet() {
  const file = join(root, "target", `early-endings-${options.seed}.json`);
  if (!existsSync(file)) {
    const lines = BOARDS.flatMap(({ size, games }) =>
      Array.from({ length: games }, (_, index) =>
        earlyEndings(size, 1000 * Number(options.seed) + index),
      ),
    );
    writeFileSync(file, JSON.stringify(lines.flat()));
  }
  return /** @type {Line[]} */ (JSON.parse(readFileSync(file, "utf8")));
}

/** @type {(line: Line) => Line} */
function afterPass(line) {
  return { ...line, moves: [...line.moves, [line.moves.length % 2 ? "W" : "B", "pass"]] };
}

/**
 * The dead stones by their places in reading order, or nothing if any stone's fate is unclear.
 * @type {(stones: string, verdicts: Verdict[]) => number[] | undefined}
 */
function clearlyDead(stones, verdicts) {
  const dead = [];
  for (const [index, stone] of [...stones].entries()) {
    const holds = verdicts.map(
      ({ ownership }) => ("O.X".indexOf(stone) - 1) * Number(ownership[index]),
    );
    if (holds.every((hold) => hold < -CLEAR)) {
      dead.push(index);
    } else if (stone !== "." && holds.some((hold) => hold <= CLEAR)) {
      return undefined;
    }
  }
  return dead;
}

const lines = options.real ? realSet() : weakSet();
/** @type {(line: Line) => import("./katago.js").Query} */
const query = (line) => ({ ...line, maxVisits: Math.ceil(VISITS_TIMES_POINTS / line.size ** 2) });
const [moving, passing] = [askKataGo(lines.map(query)), askKataGo(lines.map(afterPass).map(query))];

const cases = lines.map((line, index) => {
  const verdicts = /** @type {[Verdict, Verdict]} */ ([moving[index], passing[index]]);
  const game = replay(line);
  const judgement = finish(new engine.JudgeJob(network, game.transcript()));
  const found = judgement.dead.map((point) => moveName(game, point));
  const truth = clearlyDead(game.rows().join(""), verdicts)?.map((place) =>
    moveName(game, 32 * Math.floor(place / line.size) + (place % line.size)),
  );
  const { margin } = game.score(found);
  const isWrong = Math.sign(margin) !== Math.sign(verdicts[0].lead);
  const isWarned = judgement.isWinnerInDoubt;
  const isExact = truth && `${truth}` === `${found}`;
  if (options.errors && (isExact === false || (isWrong && !isWarned))) {
    const leads = verdicts.map(({ lead }) => lead.toFixed(1));
    console.log(`${game.rows().join("\n")}\n${line.rules}: found ${found}, and ${margin}`);
    console.log(`KataGo has ${truth ?? "no clear answer"}, and ${leads.join(" or ")}\n`);
  }
  return { isExact, isWrong, isWarned };
});

/** @type {(name: string, among: typeof cases, test: (each: (typeof cases)[0]) => unknown) => void} */
function report(name, among, test) {
  console.log(`${name}: ${shareWithInterval(among.filter(test).length, among.length)}`);
}

const clear = cases.filter(({ isExact }) => isExact !== undefined);
const right = cases.filter(({ isWrong }) => !isWrong);
report("Dead stones exactly right, where every fate is clear", clear, ({ isExact }) => isExact);
report("The count as it stands names the wrong winner", cases, ({ isWrong }) => isWrong);
report("  and there is no warning", cases, ({ isWrong, isWarned }) => isWrong && !isWarned);
report("A warning comes though the winner is right", right, ({ isWarned }) => isWarned);
