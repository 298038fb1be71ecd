// From the text of a lesson file to a lesson, or to an error that names the step and the field.

import { asFailure } from "../../../api/errors.ts";
import type { LessonFault } from "../../../messages/en/learn.ts";
import {
  COUNT_GOALS,
  FIGURES,
  type Goal,
  isOneOf,
  type Lesson,
  PLAY_GOALS,
  type Step,
  TAP_GOALS,
  type Text,
} from "./lesson.ts";
import { Grid, groupsAt, PASS, withGame } from "./position.ts";

export const LONGEST_FILE = 100_000;
const VERSION = 1;
const MOST_LINES = 19;

const TASKS = [...PLAY_GOALS, ...TAP_GOALS, ...COUNT_GOALS];
const STEP_FIELDS =
  "text praise board lastMove play show ask points area dead number color komi answer".split(" ");

/** What each task cannot do without: a field, or marked stones of a colour. */
const NEEDS: Partial<Record<Goal, ("area" | "number" | "black" | "white" | "marked")[]>> = {
  "play-liberties": ["number"],
  "play-atari": ["white"],
  "play-connect": ["black"],
  "play-capture": ["white"],
  "play-save": ["black"],
  "play-kill": ["white", "area"],
  "play-live": ["black", "area"],
  "play-wait": ["black", "area"],
  "play-enclose": ["number"],
  "tap-liberties": ["marked"],
  "tap-group": ["marked"],
  "count-liberties": ["marked"],
};

type Fields = Record<string, unknown>;

export class BadLesson extends Error {
  /** Counted from 1. */
  step: number | undefined;

  constructor(
    readonly fault: LessonFault,
    readonly detail = "",
  ) {
    super(`${fault} ${detail}`);
  }
}

function demand(condition: unknown, fault: LessonFault, detail?: string): asserts condition {
  if (!condition) {
    throw new BadLesson(fault, detail);
  }
}

function fieldsOf(value: unknown, name: string): Fields {
  demand(typeof value === "object" && value !== null, "field", name);
  return value as Fields;
}

/** A teacher may write in one language, which then serves for both. */
function readText(value: unknown, name: string): Text {
  const { en, zh } = typeof value === "string" ? { en: value, zh: value } : fieldsOf(value, name);
  const [english, chinese] = [en ?? zh, zh ?? en];
  demand(typeof english === "string" && typeof chinese === "string", "field", name);
  demand(english && chinese, "field", name);
  return { en: english, zh: chinese };
}

function readRows(value: unknown): string[] {
  demand(Array.isArray(value) && value.every((row) => typeof row === "string"), "board");
  const rows = value.map((row: string) => row.replaceAll(" ", ""));
  const width = rows[0]?.length ?? 0;
  demand(width > 0 && Math.max(width, rows.length) <= MOST_LINES, "board");
  demand(
    rows.every((row) => row.length === width && /^[.*XOBW]+$/.test(row)),
    "board",
  );
  return rows;
}

function readPoints(fields: Fields, name: string, grid: Grid): string[] {
  const value = fields[name] ?? "";
  demand(typeof value === "string", "field", name);
  return (value.match(/[^\s,:]+/g) ?? []).map((word) => {
    const isPass = name === "play" && word === PASS;
    demand(isPass || grid.pointOf(word.toUpperCase()) !== undefined, "point", word);
    return isPass ? PASS : word.toUpperCase();
  });
}

function readNumber(fields: Fields, name: string): number {
  const value = fields[name] ?? 0;
  demand(typeof value === "number" && value >= 0 && Number.isInteger(2 * value), "field", name);
  return value;
}

function readChoice<Name extends string>(
  fields: Fields,
  name: string,
  choices: readonly Name[],
): Name | undefined {
  const value = fields[name];
  demand(value === undefined || isOneOf(choices, value), "field", name);
  return value;
}

/** Has the core play the step's moves, so that the page never meets one that it refuses. */
function checkPosition(step: Step): void {
  const groups = withGame(step, [], (game) => ({
    all: game.groups(),
    marked: groupsAt(game, step.marked),
    dead: groupsAt(game, step.dead).flatMap((group) => group.stones),
  }));
  const smothered = groups.all.find((group) => group.liberties.length === 0);
  demand(!smothered, "breathless", smothered?.stones[0]);
  demand(
    step.dead.every((stone) => groups.dead.includes(stone)),
    "field",
    "dead",
  );
  step.dead = groups.dead;
  for (const need of (step.ask && NEEDS[step.ask]) || []) {
    if (need === "area" || need === "number") {
      demand(need === "area" ? step.area.length : step.number, "field", need);
    } else {
      const fits = groups.marked.every(({ color }) => need === "marked" || color === need);
      demand(
        groups.marked.length > 0 && fits,
        "marks",
        { black: "B", white: "W", marked: "B/W" }[need],
      );
    }
  }
  demand(!step.ask || step.play.length === 0, "field", "play");
  withGame(step, step.play, (game) => game.score({ dead: step.dead }));
}

function readStep(value: unknown): Step {
  const fields = fieldsOf(value, "steps");
  for (const name of Object.keys(fields)) {
    demand(STEP_FIELDS.includes(name), "unknown", name);
  }
  const rows = readRows(fields.board);
  const size: Step["size"] = [rows[0]?.length ?? 0, rows.length];
  const grid = new Grid(size);
  const [corner, opposite] = readPoints(fields, "area", grid);
  const step: Step = {
    text: readText(fields.text, "text"),
    praise: fields.praise === undefined ? undefined : readText(fields.praise, "praise"),
    size,
    stones: { black: grid.where(rows, "XB"), white: grid.where(rows, "OW") },
    marked: grid.where(rows, "BW*"),
    lastMove: readPoints(fields, "lastMove", grid)[0],
    play: readPoints(fields, "play", grid),
    show: readChoice(fields, "show", FIGURES),
    ask: readChoice(fields, "ask", TASKS),
    points: readPoints(fields, "points", grid),
    area: corner && opposite ? grid.between(corner, opposite) : [],
    dead: readPoints(fields, "dead", grid),
    number: readNumber(fields, "number"),
    color: readChoice(fields, "color", ["black", "white"] as const) ?? "black",
    komi: readNumber(fields, "komi"),
  };
  checkPosition(step);
  return step;
}

function parse(source: string): unknown {
  demand(source.length <= LONGEST_FILE, "too-large");
  try {
    return JSON.parse(source);
  } catch (thrown) {
    throw new BadLesson("not-json", asFailure(thrown, "").message);
  }
}

export function readLesson(id: string, source: string): Lesson {
  const { version, title, summary, steps } = fieldsOf(parse(source), "version");
  demand(version === VERSION, "field", "version");
  demand(Array.isArray(steps) && steps.length > 0, "field", "steps");
  const readNumbered = (value: unknown, index: number): Step => {
    try {
      return readStep(value);
    } catch (thrown) {
      const { message } = asFailure(thrown, "");
      const bad = thrown instanceof BadLesson ? thrown : new BadLesson("refused", message);
      throw Object.assign(bad, { step: index + 1 });
    }
  };
  return {
    id,
    title: readText(title, "title"),
    summary: summary === undefined ? undefined : readText(summary, "summary"),
    steps: steps.map(readNumbered),
    source,
  };
}
