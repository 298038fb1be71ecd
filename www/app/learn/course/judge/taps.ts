// Judges a choice of points. Every mistake is marked, and the first is explained.

import { readFight } from "../../../../api/engine/solver.ts";
import { asFailure } from "../../../../api/errors.ts";
import type { Game, ReadonlyGame } from "../../../../api/game.ts";
import type { Group } from "../../../../api/types.ts";
import type { Step, TapGoal } from "../lesson.ts";
import {
  after,
  forbiddenTo,
  groupsAt,
  isLegal,
  libertiesOf,
  other,
  PASS,
  territoryOf,
  whileInGame,
  withGame,
} from "../position.ts";
import { marks, numbered, right, type Verdict, wrong } from "./verdict.ts";

interface Question {
  answer(game: Game, step: Step): string[];
  /** Shows why a chosen point does not belong. */
  refute(game: Game, step: Step, point: string): Verdict;
  /** Shows why a point that was left out does. */
  recall(game: Game, step: Step, point: string): Verdict | Promise<Verdict>;
}

function stonesOf(groups: Group[]): string[] {
  return groups.flatMap((group) => group.stones);
}

/** Black passes, if it is White who has something to show. */
function handTo(game: Game, color: Group["color"]): string[] {
  return game.turn === color ? [] : [game.play(PASS).point];
}

function showAlive(game: Game, step: Step, group: Group, point: string): Verdict {
  const line = handTo(game, other(group.color));
  const tries = group.liberties.filter((liberty) => isLegal(game, liberty));
  if (group.liberties.length - tries.length >= 2) {
    const eyes = group.liberties.filter((liberty) => !tries.includes(liberty));
    return wrong((say) => say.hasEyes(point), numbered(eyes));
  }
  const room = territoryOf(game, group.color, step.dead);
  if (group.liberties.some((liberty) => room.includes(liberty))) {
    return wrong((say) => say.hasRoom(point), marks(room, "block", group.color));
  }
  const [attack = PASS] = tries;
  const [answer, ...more] = after(game, attack, () => libertiesOf(groupsAt(game, [attack]))) ?? [];
  return answer && more.length === 0
    ? wrong((say) => say.inSeki(point), [], [...line, attack, answer])
    : wrong((say) => say.hasRoom(point), marks(group.liberties, "dot", "accent"));
}

async function showDead(game: Game, { color }: Group, point: string): Promise<Verdict> {
  const opening = handTo(game, other(color));
  const reading = await readFight(game, { targets: [point], defender: color, ground: "enclosure" });
  // In a wide space the stones are only pointed out.
  return wrong((say) => say.isDead(point), [], reading?.falls ? [...opening, ...reading.line] : []);
}

function refusalOf(game: Game, point: string): string | undefined {
  try {
    game.play(point);
    return undefined;
  } catch (thrown) {
    return asFailure(thrown, "").code;
  }
}

function groupAt(game: ReadonlyGame, stone: string): Group {
  return groupsAt(game, [stone])[0] ?? { color: "black", stones: [], liberties: [] };
}

const QUESTIONS: Record<TapGoal, Question> = {
  "tap-liberties": {
    answer: (game, { marked }) => libertiesOf(groupsAt(game, marked)),
    refute(game, _, point) {
      const isTaken = groupsAt(game, [point]).length > 0;
      return wrong((say) => (isTaken ? say.takenPoint(point) : say.notBeside(point)));
    },
    recall: (_game, _step, point) => wrong((say) => say.missedLiberty(point)),
  },
  "tap-group": {
    answer: (game, { marked }) => stonesOf(groupsAt(game, marked)),
    refute: (_game, _step, point) => wrong((say) => say.notJoined(point)),
    recall: (_game, _step, point) => wrong((say) => say.missedStone(point)),
  },
  "tap-forbidden": {
    answer: (game) => forbiddenTo(game, "black"),
    refute(game, _, point) {
      const { captured } = game.play(point);
      const free = libertiesOf(groupsAt(game, [point]));
      return wrong((say) => say.allowed(point, captured.length, free.length), numbered(free), [
        point,
      ]);
    },
    recall(game, _, point) {
      const isKo = refusalOf(game, point) === "ko";
      return wrong((say) => (isKo ? say.missedKo(point) : say.missedForbidden(point)));
    },
  },
  "tap-territory": {
    answer: (game, { color, dead }) => territoryOf(game, color, dead),
    refute: (game, { color, dead }, point) =>
      wrong(
        (say) => say.notTerritory(point, color),
        marks(territoryOf(game, color, dead), "tint", color),
      ),
    recall: (_, { color }, point) => wrong((say) => say.missedTerritory(point, color)),
  },
  "tap-dead": {
    answer: (_, { dead }) => dead,
    refute: (game, step, point) => showAlive(game, step, groupAt(game, point), point),
    recall: (game, _, point) => showDead(game, groupAt(game, point), point),
  },
};

/** The points that one tap chooses: none, where a tap can only be a slip. */
export function pointsTapped(goal: TapGoal, game: ReadonlyGame, point: string): string[] {
  const stones = stonesOf(groupsAt(game, [point]));
  const isStone = stones.length > 0;
  if (goal === "tap-dead") {
    return stones;
  }
  const isSlip = (goal === "tap-group" && !isStone) || (goal === "tap-forbidden" && isStone);
  return isSlip ? [] : [point];
}

export function tapAnswer(goal: TapGoal, step: Step): string[] {
  return withGame(step, [], (game) => QUESTIONS[goal].answer(game, step));
}

export function judgeTaps(goal: TapGoal, step: Step, chosen: readonly string[]): Promise<Verdict> {
  return whileInGame(step, [], async (game) => {
    const question = QUESTIONS[goal];
    const answer = question.answer(game, step);
    // The marked stone is in its own group, whether or not it was tapped.
    const given = goal === "tap-group" ? [...chosen, ...step.marked] : chosen;
    const extra = given.filter((point) => !answer.includes(point));
    const missed = answer.filter((point) => !given.includes(point));
    const mistake = extra[0] ?? missed[0];
    if (mistake === undefined) {
      const isCrossed = goal === "tap-dead" || goal === "tap-forbidden";
      return right(isCrossed ? marks(answer, "cross", "alert") : numbered(answer));
    }
    const shown = await question[extra.length > 0 ? "refute" : "recall"](game, step, mistake);
    if (shown.line.length > 0 || goal === "tap-dead") {
      return { ...shown, marks: [...marks([mistake], "dashed-ring", "alert"), ...shown.marks] };
    }
    const found = chosen.filter((point) => answer.includes(point));
    const sorted = [
      ...marks(found, "dot", "accent"),
      ...marks(extra, "cross", "alert"),
      ...marks(missed, "dashed-ring", "accent"),
    ];
    return { ...shown, marks: [...shown.marks, ...sorted] };
  });
}
