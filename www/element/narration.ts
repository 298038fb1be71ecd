// The sentence that says what just happened, and what can happen next.

import type { MoveView, OutcomeView } from "../generated/board.js";
import type { Board } from "./board.ts";

type Part = string | false | undefined | 0;

export function joined(board: Board, parts: Part[]): string {
  return parts.filter(Boolean).join(board.messages.space);
}

/** The board marks them all. */
const MOST_GAPS_NAMED = 3;

function refusal(board: Board): Part {
  if (!board.refusal) {
    return undefined;
  }
  const { code, attempt, points, repeats } = board.refusal;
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
      return joined(board, [say.gameOver, ...ended(board)]);
  }
}

function played(board: Board, move: MoveView | undefined): Part[] {
  const say = board.messages.move;
  if (move?.point === undefined) {
    return [move && say.passed(move.color)];
  }
  const { color, removed, threatened } = move;
  const name = board.name(move.point);
  const withLoss = move.isSuicide ? say.suicide : say.captured;
  const { ko } = board.view;
  return [
    removed.length > 0 ? withLoss(color, name, removed.length) : say.played(color, name),
    move.brokenRule && say.illegal,
    threatened.length > 0 && say.atari(threatened.length),
    ko !== undefined && say.ko(board.name(ko)),
  ];
}

function result(board: Board, outcome: OutcomeView): Part[] {
  const { captureTarget, prisoners, count } = board.view;
  const say = board.messages.ending;
  if (captureTarget && outcome.winner && outcome.by === "other") {
    return [
      ...played(board, board.view.lastMove).slice(0, 1),
      captureTarget > 1
        ? say.byCapture(outcome.winner, prisoners[outcome.winner])
        : say.result(outcome),
    ];
  }
  const inStones = count?.outcome.text === outcome.text && count.marginInStones;
  return [say.result(outcome), inStones && say.inStones(inStones)];
}

function ended(board: Board): Part[] {
  const { outcome } = board.view;
  const computer = board.settings.opponent?.color;
  const say = board.messages.ending;
  const whose = outcome?.winner === computer ? say.computerWon : say.youWon;
  return outcome ? [computer && outcome.winner && whose, ...result(board, outcome)] : [];
}

function openBorders(board: Board): Part {
  const names = board.ending.gaps.slice(0, MOST_GAPS_NAMED).map((point) => board.name(point));
  return names.length > 0 && board.messages.ending.gaps(names);
}

function counting(board: Board): Part[] {
  const { view, ending, settings } = board;
  const say = board.messages.ending;
  const canAccept = settings.mode === "play" && !view.isCountRequested;
  if (view.needsMarks && !ending.hasFailed) {
    return [canAccept && say.bothPassed, say.judging];
  }
  const gaps = openBorders(board);
  const lead = say.lead(view.count?.outcome.winner, view.count?.outcome.margin ?? 0);
  if (canAccept && !gaps && ending.isPremature) {
    return [say.premature, lead];
  }
  const unsure = ending.judgement?.groups.some((group) => group.fate === "unsure");
  const isOpen = ending.judgement?.onlyNeutralLeft === false && ending.unownedPoints.length > 0;
  const isEarly = canAccept && !gaps && !unsure && isOpen;
  return [
    view.needsMarks && say.byHand,
    view.count?.isRecount && board.messages.sum.recount,
    lead,
    gaps,
    gaps && say.closeGaps,
    !gaps && unsure && say.unsure,
    isEarly && say.early,
    !gaps && (canAccept ? say.check : say.adjust),
  ];
}

function advice(board: Board): Part {
  const { opponent, ending, messages } = board;
  const { hint } = opponent;
  if (opponent.hasFailed || (ending.showsEstimate && ending.hasFailed)) {
    return messages.engineFailed;
  }
  if (opponent.isThinking && !opponent.isToMove) {
    return messages.move.thinking;
  }
  if (hint) {
    const move =
      hint.point === undefined ? messages.hint.pass : messages.hint.move(board.name(hint.point));
    return joined(board, [move, hint.reason && messages.hint[hint.reason]]);
  }
  if (!ending.showsEstimate) {
    return undefined;
  }
  if (!ending.judgement) {
    return messages.ending.estimating;
  }
  const { lead } = ending.judgement;
  const margin = Math.round(Math.abs(lead));
  const leader = lead > 0 ? "black" : "white";
  return messages.ending.estimate(margin > 0 ? leader : undefined, margin);
}

function next(board: Board): Part[] {
  const { view, opponent, ending, settings } = board;
  const say = board.messages.move;
  if (opponent.isToMove) {
    return [say.thinking];
  }
  if (view.freeStones > 0) {
    return [say.freeStones(view.freeStones)];
  }
  const byArea = view.counting === "area";
  const isAlone = settings.opponent && !ending.trial;
  const [start, turn] = isAlone ? [say.youStart, say.yourTurn] : [say.start, say.turn(view.turn)];
  return [
    view.groups.length === 0 && view.moveNumber === 0 ? start(view.turn) : turn,
    view.moveNumber === 0 && view.captureTarget && say.captureGoal(view.captureTarget),
    view.repeats !== undefined && say.cycle(view.repeats),
    view.nextPassEnds && !ending.trial && say.secondPass,
    ending.judgement?.onlyNeutralLeft &&
      !view.nextPassEnds &&
      (byArea ? say.onlyNeutralByArea : say.onlyNeutral),
  ];
}

function playing(board: Board): Part[] {
  const { view, ending, opponent, messages } = board;
  return [
    ending.trial && messages.ending.trial,
    ending.trial && view.moveNumber === 0 && messages.ending.trialGoal,
    opponent.stonesLost && messages.move.youCaptured(opponent.stonesLost),
    ...played(board, view.lastMove),
    openBorders(board),
    ...next(board),
  ];
}

function reviewing(board: Board): Part[] {
  const { view, messages } = board;
  const beginning = view.place.lastDepth > 0 && messages.move.beginning;
  const where = view.moveNumber === 0 ? beginning : messages.move.numbered(view.moveNumber);
  const after = view.outcome ? ended(board) : [messages.move.turn(view.turn)];
  return [where, ...played(board, view.lastMove), ...after];
}

function solving(board: Board): Part[] {
  const { problem, view, messages } = board;
  const say = messages.problem;
  const solver = board.core.solver();
  const last = played(board, view.lastMove).slice(0, 1);
  if (problem.isShowingSolution) {
    return [say.showing, ...last];
  }
  if (problem.hint !== undefined) {
    return [messages.hint.move(board.name(problem.hint))];
  }
  const task = problem.question ? messages.move.turn(solver) : say.open(solver);
  const sentences = {
    open: view.lastMove ? [...last, say.goOn(solver)] : [task],
    reply: last,
    solved: [say.solved],
    failed: [view.lastMove?.color !== solver && last[0], say.failed],
    "no-answer": [say.noAnswer],
  };
  return sentences[problem.verdict];
}

function settingUp(board: Board): Part[] {
  const { view, tool, messages } = board;
  const say = messages.edit;
  const breathless = view.groups.find((group) => group.liberties.length === 0)?.stones[0];
  if (breathless !== undefined) {
    return [say.noLiberties(board.name(breathless))];
  }
  const instructions: Partial<Record<typeof tool, string>> = {
    black: say.placeStones("black"),
    white: say.placeStones("white"),
    erase: say.erasing,
    arrow: view.arrowStart === undefined ? say.arrowStart : say.arrowEnd,
  };
  return [instructions[tool] ?? say.marking, messages.move.turn(view.turn)];
}

function situation(board: Board): Part[] {
  const { mode } = board.settings;
  if (mode === "problem") {
    return solving(board);
  }
  if (mode === "edit" && board.isSettingUp) {
    return settingUp(board);
  }
  if (board.view.phase === "counting") {
    return counting(board);
  }
  if (mode === "review" && !board.ending.trial) {
    return reviewing(board);
  }
  return board.view.phase === "over" ? ended(board) : playing(board);
}

export function sentence(board: Board): string {
  const { preview, messages, guide } = board;
  const tapAgain = preview !== undefined && messages.move.tapAgain(board.name(preview));
  return (
    refusal(board) ||
    tapAgain ||
    guide?.sentence ||
    advice(board) ||
    joined(board, situation(board))
  );
}
