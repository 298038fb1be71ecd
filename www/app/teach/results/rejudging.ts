// The pupils' wrong answers are judged again, since the teacher may have corrected the problem.

import { type Answer, judge } from "../../../api/exercise.ts";
import { coreOf, type ReadonlyGame } from "../../../api/game.ts";
import type { Ruling } from "../../../generated/exercise.js";
import { perRevision } from "../../library/per-revision.ts";
import { type Attempt, PASS, UNKNOWN_MOVE } from "../../library/progress/attempts.ts";
import { rightLines } from "../../sets/pages.ts";

interface Judged {
  answer: Answer;
  ruling: Ruling;
}

/** By the answer as it was handed in. */
const judgedOn = perRevision(() => new Map<string, Judged>());

/** A code of version 1 does not say on which of the right lines its move was played. */
function readingsOf(page: ReadonlyGame, answer: Answer): Answer[] {
  if (!("moves" in answer) || !answer.moves.includes(UNKNOWN_MOVE)) {
    return [answer];
  }
  const before = answer.moves.length - 1;
  const lines = rightLines(coreOf(page).answerLines()).filter((line) => line.length >= before);
  return lines.map((line) => ({
    moves: [...line.slice(0, before).map(({ point }) => point ?? PASS), ...answer.moves.slice(-1)],
  }));
}

/** Of several readings, the one that the pupil was told is wrong. */
export async function judgeAgain(
  page: ReadonlyGame,
  handedIn: Answer,
  signal: AbortSignal,
): Promise<void> {
  const [known, key] = [judgedOn(page), JSON.stringify(handedIn)];
  let judged: Judged | undefined;
  for (const answer of known.has(key) ? [] : readingsOf(page, handedIn)) {
    judged = { answer, ruling: (await judge(page.toSgf(), answer, signal)).ruling };
    if (judged.ruling === "wrong" || judged.ruling === "not-given") {
      break;
    }
  }
  if (judged) {
    known.set(key, judged);
  }
}

/** An answer that is right by now is no mistake. If it solves the problem, the pupil was right at once. */
export function asJudgedNow(page: ReadonlyGame, attempt: Attempt): Attempt {
  const judged = attempt.wrong && judgedOn(page).get(JSON.stringify(attempt.wrong));
  if (judged?.ruling === "right" || judged?.ruling === "open") {
    return { outcome: judged.ruling === "right" ? "right" : attempt.outcome };
  }
  return judged ? { ...attempt, wrong: judged.answer } : attempt;
}
