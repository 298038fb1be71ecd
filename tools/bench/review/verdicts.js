// @ts-check
// What KataGo's b10c128 makes of the mistakes that a review names, and of their causes.

import { askKataGo } from "../katago.js";
import { indexOf } from "../points.js";
import { mean } from "../statistics.js";

/**
 * @typedef {import("../katago.js").Line} Line
 * @typedef {import("../katago.js").Verdict} Verdict
 * @typedef {import("../../../www/api/index.ts").Mistake} Mistake
 * @typedef {{ mistake: Mistake, isWorst: boolean, isReal: boolean, isBetter: boolean,
 *   isBorneOut: boolean }} Checked
 */

/** So many of each side's mistakes are shown, and so many of a game's are its worst. */
const NAMED = 3;
/** A mistake is real if it loses this share of what the game's third worst move loses. */
const REAL_SHARE = 0.5;
const VISITS_FOR_A_CAUSE = 32;
const LEAST_LOSS = 2;
const SETTLED = 0.5;
const CHANGE_OF_FATE = 0.3;
const NEEDLESS = ["already-safe", "already-dead", "own-territory"];

/** @type {(line: Line, index: number) => number} */
const signAt = (line, index) => (line.moves[index]?.[0] === "B" ? 1 : -1);

/** @type {(line: Line, maxVisits: number) => number[]} what each move lost */
function lossesIn(line, maxVisits) {
  // Once both have passed, KataGo counts the board as it stands, so the last passes are left out.
  const length = line.moves.findLastIndex(([, point]) => point !== "pass") + 1;
  const queries = Array.from({ length: length + 1 }, (_, count) => ({
    ...line,
    moves: line.moves.slice(0, count),
    maxVisits,
  }));
  const leads = askKataGo(queries).map(({ lead }) => lead);
  return leads.slice(1).map((lead, index) => signAt(line, index) * (Number(leads[index]) - lead));
}

/** @type {(line: Line, mistake: Mistake) => Pick<Checked, "isBetter" | "isBorneOut">} */
function checkCause(line, { moveNumber, point, better, cause, stones, area }) {
  const [index, { size }] = [moveNumber - 1, line];
  const sign = signAt(line, index);
  /** @type {(move: string) => Verdict} */
  const after = (move) => {
    const moves = line.moves.slice(0, index).concat([[sign > 0 ? "B" : "W", move]]);
    return /** @type {Verdict} */ (
      askKataGo([{ ...line, moves, maxVisits: VISITS_FOR_A_CAUSE }])[0]
    );
  };
  /** @type {(move: string, points: string[]) => number} */
  const hold = (move, points) => {
    const { ownership } = after(move);
    return sign * mean(points.map((name) => Number(ownership[indexOf(name, size)])));
  };
  const loss = sign * (after(better).lead - after(point).lead);
  const holds = () => {
    if (NEEDLESS.includes(`${cause}`)) {
      return hold("pass", stones.length > 0 ? stones : [point]) > SETTLED;
    }
    if (cause === "hopeless") {
      return hold(point, stones) < -SETTLED;
    }
    if (stones.length > 0) {
      return hold(better, stones) - hold(point, stones) >= CHANGE_OF_FATE;
    }
    const gain = area.length * (hold(better, area) - hold(point, area));
    return area.length <= size ** 2 / 4 && gain >= loss / 2;
  };
  return { isBetter: loss > 0, isBorneOut: cause !== null && loss >= LEAST_LOSS && holds() };
}

/**
 * Each side's named mistakes. `visits` are the reference's for each position of the game.
 * @type {(line: Line, mistakes: Mistake[], visits: number) => Checked[]}
 */
export function checkMistakes(line, mistakes, visits) {
  const losses = lossesIn(line, visits);
  const third = Number(losses.toSorted((a, b) => b - a)[NAMED - 1]);
  const inPlay = mistakes.filter(({ moveNumber }) => moveNumber <= losses.length);
  const named = ["black", "white"].flatMap((side) =>
    inPlay.filter(({ color }) => color === side).slice(0, NAMED),
  );
  return named.map((mistake) => ({
    mistake,
    isWorst: inPlay.indexOf(mistake) < NAMED,
    isReal: Number(losses[mistake.moveNumber - 1]) >= REAL_SHARE * third,
    ...checkCause(line, mistake),
  }));
}
