// The sentences that every mode shares.

import type { Board, Part } from "./board.ts";

function refusal(board: Board): Part {
  if (!board.state.refusal) {
    return undefined;
  }
  const { code, attempt, points, repeats } = board.state.refusal;
  const say = board.messages.refusal;
  const name = board.name(attempt);
  switch (code) {
    case "occupied":
      return say.occupied(name);
    case "suicide":
      return say.suicide(name, points.length);
    case "ko":
      return say.ko(name, board.name(points.find((point) => point !== attempt) ?? attempt));
    case "superko":
      return say.superko(name, repeats ?? 0);
    default:
      return board.join([say.gameOver, board.controller.sentence()]);
  }
}

/** The latest move first, and then what it brought about. */
export function latestMove(board: Board): Part[] {
  const say = board.messages.move;
  const { lastMove: move, ko } = board.view;
  if (move?.point === undefined) {
    return [move && say.passed(move.color)];
  }
  const { color, removed, threatened } = move;
  const name = board.name(move.point);
  const withLoss = move.isSuicide ? say.suicide : say.captured;
  return [
    removed.length > 0 ? withLoss(color, name, removed.length) : say.played(color, name),
    move.brokenRule && say.illegal,
    threatened.length > 0 && say.atari(threatened.length),
    ko !== undefined && say.ko(board.name(ko)),
  ];
}

export function result(board: Board): Part[] {
  const { outcome, captureTarget, prisoners, count } = board.view;
  const say = board.messages.ending;
  if (captureTarget && outcome?.winner && outcome.by === "other") {
    const { winner } = outcome;
    const how = captureTarget > 1 ? say.byCapture(winner, prisoners[winner]) : say.result(outcome);
    return [latestMove(board)[0], how];
  }
  const inStones = count?.outcome.text === outcome?.text && count?.marginInStones;
  return [outcome && say.result(outcome), inStones && say.inStones(inStones)];
}

/** Whose move it is, and what is at stake. A player who is alone at the board is spoken to. */
export function nextMove({ view, messages }: Board, isAlone = false): Part[] {
  const say = messages.move;
  if (view.freeStones > 0) {
    return [say.freeStones(view.freeStones)];
  }
  const [start, turn] = isAlone ? [say.youStart, say.yourTurn] : [say.start, say.turn(view.turn)];
  return [
    view.groups.length === 0 && view.moveNumber === 0 ? start(view.turn) : turn,
    view.moveNumber === 0 && view.captureTarget && say.captureGoal(view.captureTarget),
    view.repeats !== undefined && say.cycle(view.repeats),
  ];
}

/** What just happened, and what can happen next. */
export function sentence(board: Board): string {
  const { point, isPreview } = board.state.pointer;
  const tapAgain =
    isPreview && point !== undefined && board.messages.move.tapAgain(board.name(point));
  return refusal(board) || tapAgain || board.controller.sentence();
}
