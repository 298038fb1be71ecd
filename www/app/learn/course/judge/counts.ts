// Judges a number. Right or wrong, the board is then counted out.

import type { Game } from "../../../../api/game.ts";
import type { Color } from "../../../../api/types.ts";
import type { CountGoal, Step } from "../lesson.ts";
import { groupsAt, libertiesOf, territoryOf, withGame } from "../position.ts";
import { type Mark, marks, numbered, type Verdict } from "./verdict.ts";

const CHOICES = 5;

type Count = Pick<Verdict, "marks" | "say"> & { number: number };

function countedOut(game: Game, color: Color, dead: string[]): Mark[] {
  const points = territoryOf(game, color, dead);
  return [...marks(points, "tint", color), ...numbered(points, "ink")];
}

const COUNTS: Record<CountGoal, (game: Game, step: Step) => Count> = {
  "count-liberties"(game, { marked }) {
    const free = libertiesOf(groupsAt(game, marked));
    return { number: free.length, marks: numbered(free), say: (say) => say.liberties(free.length) };
  },
  "count-groups"(game, { color }) {
    const groups = game.groups(color);
    const labels = groups.flatMap(({ stones }, index) =>
      stones.map((at): Mark => ({ at, kind: "text", tone: "ink", text: `${index + 1}` })),
    );
    return { number: groups.length, marks: labels, say: (say) => say.groups(color, groups.length) };
  },
  "count-territory"(game, { color, dead }) {
    const number = game.score({ dead })[color].territory;
    return {
      number,
      marks: countedOut(game, color, dead),
      say: (say) => say.territory(color, number),
    };
  },
  "count-score"(game, { color, dead }) {
    const tally = game.score({ dead })[color];
    return {
      number: tally.total,
      marks: countedOut(game, color, dead),
      say: (say) => say.sum(color, tally),
    };
  },
  "count-lead"(game, { dead }) {
    const score = game.score({ dead });
    return {
      number: Math.abs(score.margin),
      marks: [...countedOut(game, "black", dead), ...countedOut(game, "white", dead)],
      say: (say) => say.lead(score),
    };
  },
};

function count(goal: CountGoal, step: Step): Count {
  return withGame(step, [], (game) => COUNTS[goal](game, step));
}

/** Numbers in a row. The answer's place among them varies with the board. */
export function choicesFor(goal: CountGoal, step: Step): number[] {
  const { number } = count(goal, step);
  const place = (step.stones.black.length + 2 * step.stones.white.length) % CHOICES;
  const first = number - Math.min(place, Math.max(0, Math.ceil(number) - 1));
  return Array.from({ length: CHOICES }, (_, index) => first + index);
}

export function countSentence(goal: CountGoal, step: Step): Verdict["say"] {
  return count(goal, step).say;
}

export function judgeCount(goal: CountGoal, step: Step, chosen: number): Verdict {
  const { number, ...shown } = count(goal, step);
  return { ...shown, result: chosen === number ? "right" : "wrong", line: [] };
}
