// Why a move costs points, in words and on the board. Hints, the coach and a review share them.

import { opposite } from "../api/colors.ts";
import type { Cause, Mistake, Point } from "../api/engine/index.ts";
import type { WhyMessages } from "../messages/en/why.ts";
import { loadWhyWords, whyWords } from "../messages/why.ts";
import type { Board, Part } from "./board.ts";
import { type Spot, spots } from "./canvas/scene.ts";

/** These lie in what the better move does, and not in what the opponent can do. */
const MISSED_CHANCES: (Cause | undefined)[] = [
  "missed-capture",
  "missed-kill",
  "missed-connection",
  "missed-cut",
  "let-live",
  "missed-attack",
  "missed-reduction",
  "small-move",
];
const CUTS: (Cause | undefined)[] = ["cut-off", "missed-cut"];

/** The language that each board last asked for. */
const languages = new WeakMap<Board, string>();

/** Nothing else here can be used until it has resolved once. */
export async function loadWords(board: Board): Promise<void> {
  const { language } = board.state.settings;
  await loadWhyWords(language);
  languages.set(board, language);
}

export function words(board: Board): WhyMessages {
  const { language } = board.state.settings;
  if (languages.get(board) !== language) {
    languages.set(board, language);
    void loadWhyWords(language).then(() => board.update());
  }
  return whyWords(language);
}

export function reviewWords(board: Board): WhyMessages["review"] {
  return words(board).review;
}

/** A sentence about one names the better move. */
export function isMissedChance({ cause }: Mistake): boolean {
  return MISSED_CHANCES.includes(cause);
}

export function nameOrPass(board: Board, point: Point | undefined): string | undefined {
  return point === undefined ? undefined : board.name(point);
}

/** Capture Go has no points to lose. */
export function pointsLost(board: Board, { loss }: Mistake): number | undefined {
  return board.view.captureTarget ? undefined : Math.round(loss);
}

export function causeSentence(board: Board, mistake: Mistake): string | undefined {
  const { cause, color, stones, part = "center" } = mistake;
  const [better = reviewWords(board).pass, key = ""] = [mistake.better, mistake.key].map((point) =>
    nameOrPass(board, point),
  );
  const facts = { count: stones.length, color, opponent: opposite(color), better, key, part };
  return cause && words(board).why[cause](facts);
}

/** What follows the cause: the cost, the better move, and for how long it was overlooked. */
export function costSentence(board: Board, mistake: Mistake): string {
  const say = reviewWords(board);
  const { color, point, better, oversight } = mistake;
  const missed =
    oversight &&
    (oversight.isShared
      ? say.bothMissed(oversight.from, oversight.until, CUTS.includes(mistake.cause))
      : say.oneMissed(oversight.from, oversight.until, color));
  return board.join([
    say.played(color, nameOrPass(board, point), pointsLost(board, mistake)),
    !isMissedChance(mistake) && say.better(nameOrPass(board, better)),
    missed,
  ]);
}

/** What a move is for, from the mistake that a pass in its place would be. */
export function purposeSentence(board: Board, neglect: Mistake): Part {
  const why = causeSentence(board, neglect);
  return why && (isMissedChance(neglect) ? why : reviewWords(board).otherwise(why));
}

/** The stones or the area that the sentence speaks of. `isThere` tells which stones are on show. */
export function causeMarks(
  board: Board,
  { stones, area, cause, key }: Mistake,
  isThere = (point: Point): boolean => board.groupAt(point) !== undefined,
): Spot[] {
  const shown = stones.filter(isThere);
  const gap = cause === "open-border" && key !== undefined && !isThere(key) ? [key] : [];
  return [
    ...spots(shown, "halo", "alert"),
    ...spots(shown, "triangle", "ink"),
    ...spots(area, "tint", "alert"),
    ...spots(gap, "badge", "alert", "!"),
  ];
}
