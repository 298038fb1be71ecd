import type { Choice, Mistake } from "../api/engine/index.ts";
import { TOP_LEVEL } from "../api/levels.ts";
import { loadEngine } from "../api/load-engine.ts";
import { type Piece, row } from "../ui/controls.ts";
import type { Board, Part } from "./board.ts";
import { type Spot, spots } from "./canvas/scene.ts";
import {
  causeMarks,
  isMissedChance,
  loadWords,
  purposeSentence,
  reviewWords,
  words,
} from "./causes.ts";
import { move } from "./engine.ts";
import { lineButton } from "./preview.ts";
import type { Task } from "./work.ts";

const HINT_MILLISECONDS = 1200;
/** Enough to see what a move is for. */
const HINT_PURPOSE_VISITS = 16;

export interface Hint extends Choice {
  /** What it would cost to pass instead, which tells what the move is for. */
  neglect: Mistake | undefined;
}

export function findHint(board: Board): Task<Hint> {
  const { core } = board;
  const choose = move(core, TOP_LEVEL, HINT_MILLISECONDS);
  const transcript = core.transcript();
  return async (signal, onLoading) => {
    const [choice] = await Promise.all([choose(signal, onLoading), loadWords(board)]);
    if (choice.point === undefined) {
      return { ...choice, neglect: undefined };
    }
    const comparison = { played: undefined, rival: choice, visits: HINT_PURPOSE_VISITS };
    const weighed = await (await loadEngine()).weigh(transcript, comparison, { signal });
    return { ...choice, neglect: weighed.isMistake ? weighed.mistake : undefined };
  };
}

export function hintSentence(board: Board, { point, reason, neglect }: Hint): Part[] {
  const say = board.messages.hint;
  if (point === undefined) {
    return [say.pass];
  }
  const why = neglect && purposeSentence(board, neglect);
  return [say.move(board.name(point)), why || (reason && words(board).hint[reason])];
}

/** The line is that of the sentence: what the move does, or what happens without it. */
export function hintButton(board: Board, { neglect }: Hint): Piece {
  if (!neglect?.cause) {
    return undefined;
  }
  const line = neglect.lines[isMissedChance(neglect) ? "better" : "played"];
  return row([lineButton(board, reviewWords(board).showLine, line, { about: neglect })]);
}

export function hintMarks(board: Board, { point, neglect }: Hint): Spot[] {
  const ring = spots(point === undefined ? [] : [point], "dashed-ring", "accent");
  return [...(neglect ? causeMarks(board, neglect) : []), ...ring];
}
