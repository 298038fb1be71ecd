// What there is to say about one move, on the position before it.

import type { ReadonlyCore } from "../../api/core.ts";
import type { Mistake, Point } from "../../api/engine/index.ts";
import { loadEngine } from "../../api/load-engine.ts";
import type { View } from "../../generated/board.js";
import type { Board } from "../board.ts";
import type { Spot } from "../canvas/scene.ts";
import {
  causeMarks,
  causeSentence,
  costSentence,
  nameOrPass,
  pointsLost,
  purposeSentence,
  reviewWords,
} from "../causes.ts";
import type { Task } from "../work.ts";
import { goodMoveMarks, mistakeMarks } from "./marks.ts";
import { praise } from "./story.ts";

const VISITS_TIMES_POINTS = 16_000;
const FEWEST_VISITS = 80;

/** About as many as a review gives to a mistake. */
export function thoroughVisits({ size }: View): number {
  return Math.max(FEWEST_VISITS, Math.round(VISITS_TIMES_POINTS / (size.width * size.height)));
}

export type Verdict =
  | { kind: "mistake"; mistake: Mistake }
  /** `neglect` holds the move against a pass, if that would be a mistake. */
  | { kind: "good"; point: Point | undefined; neglect: Mistake | undefined; isPraised?: boolean };

export function findVerdict(
  core: ReadonlyCore,
  point: Point | undefined,
  visits: number,
): Task<Verdict> {
  const transcript = core.transcript();
  return async (signal) => {
    const { weigh } = await loadEngine();
    const { isMistake, mistake } = await weigh(transcript, { played: point, visits }, { signal });
    if (isMistake) {
      return { kind: "mistake", mistake };
    }
    const passed = await weigh(
      transcript,
      { played: undefined, rival: { point }, visits },
      { signal },
    );
    return { kind: "good", point, neglect: passed.isMistake ? passed.mistake : undefined };
  };
}

export function headline(board: Board, verdict: Verdict): string | undefined {
  if (verdict.kind === "mistake") {
    return causeSentence(board, verdict.mistake);
  }
  return verdict.isPraised && verdict.neglect
    ? praise(board, verdict.neglect)
    : reviewWords(board).fine(nameOrPass(board, verdict.point));
}

export function details(board: Board, verdict: Verdict): string {
  if (verdict.kind === "mistake") {
    return costSentence(board, verdict.mistake);
  }
  const { neglect } = verdict;
  const gain = neglect && pointsLost(board, neglect);
  return board.join([
    gain && reviewWords(board).worth(gain),
    neglect && purposeSentence(board, neglect),
  ]);
}

export function verdictMarks(board: Board, verdict: Verdict): Spot[] {
  if (verdict.kind === "mistake") {
    return mistakeMarks(board, verdict.mistake);
  }
  const { neglect, point } = verdict;
  return [...(neglect ? causeMarks(board, neglect) : []), ...goodMoveMarks(point)];
}
