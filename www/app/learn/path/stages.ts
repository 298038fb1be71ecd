// The path: stages in which lessons, problems and opponents take turns.

import {
  FIRST_LEVEL,
  type GameResult,
  type Practice,
  type Terms,
} from "../../library/progress/practice.ts";
import type { Theme } from "../practice/themes.ts";

/** Its `id` is stored, and so never changes. */
export type Step = { id: string } & (
  | { kind: "lesson"; lesson: string }
  | { kind: "problems"; theme: Theme }
  | { kind: "game"; board: Terms["board"]; level: number }
);

export type StageName =
  | "rules"
  | "capturing"
  | "first-game"
  | "tactics"
  | "cutting"
  | "life"
  | "size"
  | "opening"
  | "fighting";

export interface Stage {
  name: StageName;
  /** A learner who starts at so many kyu, or stronger, is taken to know it. */
  knownAt?: number;
  steps: Step[];
}

export function lesson(name: string): Step {
  return { id: `lesson/${name}`, kind: "lesson", lesson: name };
}

export function problems(theme: Theme): Step {
  return { id: `problems/${theme}`, kind: "problems", theme };
}

function game(board: Terms["board"], level: number): Step {
  return { id: `game/${board}/${level}`, kind: "game", board, level };
}

export const STAGES: Stage[] = [
  {
    name: "rules",
    knownAt: 28,
    steps: [
      ...["stones", "liberties", "capture"].map(lesson),
      game("capture", 1),
      ...["groups", "atari"].map(lesson),
      problems("capture"),
      ...["forbidden", "ko"].map(lesson),
    ],
  },
  {
    name: "capturing",
    knownAt: 23,
    steps: [
      problems("escape"),
      lesson("ladder"),
      problems("ladder"),
      lesson("net"),
      game("capture", 2),
    ],
  },
  {
    name: "first-game",
    knownAt: 23,
    steps: [
      ...["eyes", "false-eyes"].map(lesson),
      problems("make-eyes"),
      ...["seki", "territory", "ending"].map(lesson),
      problems("borders"),
      lesson("counting"),
      game("9", 1),
    ],
  },
  {
    name: "tactics",
    knownAt: 17,
    steps: [
      problems("double-atari"),
      problems("net"),
      game("9", 2),
      problems("snapback"),
      problems("endgame"),
    ],
  },
  {
    name: "cutting",
    steps: [
      lesson("cutting"),
      problems("connect"),
      problems("cut"),
      lesson("races"),
      problems("race"),
      game("9", 3),
    ],
  },
  {
    name: "life",
    steps: [
      lesson("weak-groups"),
      problems("weak-groups"),
      problems("kill-eyes"),
      game("9", 4),
      problems("false-eyes"),
      lesson("letting-go"),
      problems("letting-go"),
      problems("dead-shapes"),
    ],
  },
  {
    name: "size",
    steps: [
      lesson("needless-moves"),
      problems("needless-moves"),
      lesson("big-and-small"),
      problems("big-moves"),
      lesson("sente"),
      game("13", 2),
    ],
  },
  {
    name: "opening",
    steps: [lesson("corners-first"), problems("opening"), lesson("first-moves"), game("19", 2)],
  },
  {
    name: "fighting",
    steps: [
      lesson("invading"),
      problems("reducing"),
      problems("corners"),
      problems("tesuji"),
      game("19", 3),
    ],
  },
];

export const STEPS = STAGES.flatMap(({ steps }) => steps);

export function stageOf({ id }: Step): Stage {
  return STAGES.find(({ steps }) => steps.some((step) => step.id === id)) as Stage;
}

export function isKnownStage({ start }: Practice, { knownAt = 0 }: Stage): boolean {
  return (start?.level ?? FIRST_LEVEL) <= knownAt;
}

/** Such a theme needs no worked example. */
export function isFamiliar(practice: Practice, theme: Theme): boolean {
  return isKnownStage(practice, stageOf(problems(theme)));
}

/** A higher level counts too, and so does a win with handicap stones. */
export function isWonBy(step: Step, { board, level, lead }: GameResult): boolean {
  return step.kind === "game" && step.board === board && level >= step.level && lead > 0;
}
