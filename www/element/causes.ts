// Why a move costs points, in words and on the board. Hints, the coach and a review share them.

import { opposite } from "../api/colors.ts";
import type { Mistake } from "../api/engine/index.ts";
import type { Board, Part } from "./board.ts";
import { type Spot, spots } from "./canvas/scene.ts";

/** Whether the cause lies in what the better move does, and not in what the opponent can do. */
export function isMissedChance({ cause }: Mistake): boolean {
  return cause === "missed-capture" || cause === "missed-kill";
}

export function causeSentence(board: Board, { cause, color, marked, better }: Mistake): Part {
  const opponent = opposite(color);
  const name = better === undefined ? "" : board.name(better);
  return (
    cause && board.messages.why[cause]({ count: marked.length, color, opponent, better: name })
  );
}

/** The stones or points that the sentence speaks of. */
export function causeMarks(board: Board, { marked, cause }: Mistake): Spot[] {
  const isAboutStones = cause !== "open-border";
  const shown = marked.filter((point) => (board.groupAt(point) !== undefined) === isAboutStones);
  return isAboutStones
    ? [...spots(shown, "halo", "alert"), ...spots(shown, "triangle", "ink")]
    : spots(shown, "badge", "alert", "!");
}
