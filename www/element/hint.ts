import type { Board, Part } from "./board.ts";
import { type Spot, spots } from "./canvas/scene.ts";
import { causeMarks, causeSentence, isMissedChance } from "./causes.ts";
import type { Hint } from "./engine.ts";

export function hintSentence(board: Board, { point, reason, neglect }: Hint): Part[] {
  const say = board.messages.hint;
  if (point === undefined) {
    return [say.pass];
  }
  const why = neglect && causeSentence(board, neglect);
  const isThreat = neglect && why && !isMissedChance(neglect);
  return [say.move(board.name(point)), isThreat && say.urgent, why || (reason && say[reason])];
}

export function hintMarks(board: Board, { point, neglect }: Hint): Spot[] {
  const ring = spots(point === undefined ? [] : [point], "dashed-ring", "accent");
  return [...(neglect ? causeMarks(board, neglect) : []), ...ring];
}
