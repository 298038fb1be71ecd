// What is wrong with a problem. The record shows some faults, and the solver looks for the rest.

import { html } from "lit-html";
import { checkProblem, type Finding as SolverFinding } from "../../../api/engine/solver.ts";
import { coreOf, type Game } from "../../../api/game.ts";
import { moveName } from "../../../api/points.ts";
import { delay } from "../../../element/host.ts";
import type { AnswerLine, LineMove, Point } from "../../../generated/board.js";
import type { TeachMessages } from "../../../messages/en/teach.ts";
import type { Piece } from "../../../ui/controls.ts";
import type { App } from "../../app.ts";
import { copyOf, rightLines } from "../../sets/pages.ts";
import { teachMessages } from "./messages.ts";

/** A teacher who is still placing stones would only start checks that are out of date at once. */
const PAUSE_MILLISECONDS = 500;

/** The first moves of a refutation are enough for a teacher to see it. */
const LONGEST_REFUTATION = 5;

export interface Finding {
  /** A note only says that the solver could not tell. */
  weight: "fault" | "note";
  sentence(say: TeachMessages["check"]): string;
}

export interface Check {
  findings: Finding[];
  isRunning: boolean;
}

interface KeptCheck extends Check {
  revision: number;
  /** The stones and lines that were checked. Rewording changes neither. */
  subject: string;
  stop: AbortController;
}

const checks = new WeakMap<Game, KeptCheck>();

function fault(sentence: Finding["sentence"]): Finding {
  return { weight: "fault", sentence };
}

function namesOf(page: Game, points: (Point | undefined)[]): string[] {
  return points.map((point) => moveName(point, page.size[1]));
}

function lineText(page: Game, moves: LineMove[]): string {
  return namesOf(
    page,
    moves.map(({ point }) => point),
  ).join(" ");
}

function faultsInRecord(page: Game, lines: AnswerLine[]): Finding[] {
  const solver = coreOf(page).solver();
  const answers = rightLines(lines);
  const found: Finding[] = [];
  if (answers.length === 0) {
    found.push(
      fault((say) => (lines[0] ? say.unmarked(lineText(page, lines[0].moves)) : say.noAnswer)),
    );
  } else if (answers.some((line) => line[0]?.color !== solver && line.at(-1)?.color !== solver)) {
    found.push(fault((say) => say.wrongTurn(solver)));
  }
  const told = new Set<number>();
  for (const { moves } of lines) {
    const index = moves.findIndex((move) => move.refusal);
    const { node, refusal, point } = moves[index] ?? {};
    if (refusal && node !== undefined && !told.has(node)) {
      told.add(node);
      const [name = ""] = namesOf(page, [point]);
      found.push(
        fault((say) => say.illegal(lineText(page, moves.slice(0, index + 1)), name, refusal.code)),
      );
    }
  }
  return found;
}

function inWords(found: SolverFinding, answers: { moves: string[] }[]): Finding {
  switch (found.kind) {
    case "refuted": {
      const played = answers[found.line]?.moves.slice(0, found.played) ?? [];
      return fault((say) =>
        say.refuted(played.join(" "), found.refutation.slice(0, LONGEST_REFUTATION).join(" ")),
      );
    }
    case "also-works":
      return fault((say) => say.alsoWorks(found.points));
    default:
      return {
        weight: "note",
        sentence: (say) => (found.kind === "too-large" ? say.tooLarge : say.noFight),
      };
  }
}

async function askSolver(page: Game, lines: AnswerLine[], signal: AbortSignal): Promise<Finding[]> {
  const answers = rightLines(lines);
  const start = copyOf(page);
  start.goTo(0);
  // The solver takes the pupil to move first, and the sides in turn.
  const isUsual = (line: LineMove[]): boolean =>
    line.every(({ color }, index) => (color === start.turn) === (index % 2 === 0));
  const asked = answers.map((line) => ({
    moves: namesOf(
      page,
      line.map(({ point }) => point),
    ),
    isRight: true,
  }));
  try {
    const found = answers.every(isUsual)
      ? await checkProblem(start, asked, { signal })
      : [{ kind: "no-fight" } as const];
    return found.map((finding) => inWords(finding, asked));
  } finally {
    start.dispose();
  }
}

async function run(app: App, page: Game, check: KeptCheck, waits: boolean): Promise<void> {
  const { signal } = check.stop;
  try {
    await delay(waits ? PAUSE_MILLISECONDS : 0);
    signal.throwIfAborted();
    check.findings = await askSolver(page, coreOf(page).answerLines(), signal);
  } catch {
    check.findings = [{ weight: "note", sentence: (say) => say.failed }];
    // Any change to the page, even of a word, tries again.
    check.subject = "";
  }
  check.isRunning = false;
  app.update();
}

/** Starts the check if this version of the page has had none. The app renders again at its end. */
export function checkOf(app: App, page: Game, { waits = false } = {}): Check {
  const core = coreOf(page);
  const known = checks.get(page);
  if (!core.isProblemPage()) {
    return { findings: [], isRunning: false };
  }
  if (known?.revision === core.revision()) {
    return known;
  }
  const [lines, start] = [core.answerLines(), copyOf(page)];
  start.goTo(0);
  const subject = JSON.stringify([start.rows(), start.turn, lines]);
  start.dispose();
  if (known?.subject === subject) {
    return Object.assign(known, { revision: core.revision() });
  }
  known?.stop.abort();
  const findings = faultsInRecord(page, lines);
  const isRunning = findings.length === 0;
  const check = {
    findings,
    isRunning,
    subject,
    revision: core.revision(),
    stop: new AbortController(),
  };
  checks.set(page, check);
  if (isRunning) {
    void run(app, page, check, waits);
  }
  return check;
}

/** The engine is shared with the computer opponent, so checks end when Teach is left. */
export function stopChecks(pages: readonly Game[]): void {
  for (const page of pages.filter((each) => checks.get(each)?.isRunning)) {
    checks.get(page)?.stop.abort();
    checks.delete(page);
  }
}

export function hasFault({ findings }: Check): boolean {
  return findings.some(({ weight }) => weight === "fault");
}

export function findingList(app: App, { findings, isRunning }: Check, saysIfSound = false): Piece {
  const say = teachMessages(app).check;
  const items = findings.map(
    ({ weight, sentence }) =>
      html`<p class=${weight === "fault" ? "caution" : "quiet"}>${sentence(say)}</p>`,
  );
  const state =
    saysIfSound && items.length === 0
      ? html`<p class="quiet">${isRunning ? say.running : say.sound}</p>`
      : undefined;
  return html`<div class="findings stack" role="status">${items}${state}</div>`;
}
