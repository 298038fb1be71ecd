// What is wrong with a problem. The record shows some faults, and the solver looks for the rest.

import { html } from "lit-html";
import { checkProblem, type Finding as SolverFinding } from "../../api/engine/solver.ts";
import { coreOf, type ReadonlyGame } from "../../api/game.ts";
import { moveName } from "../../api/points.ts";
import { delay, type Task, type Work } from "../../element/host.ts";
import type { AnswerLine, LineMove, Point } from "../../generated/board.js";
import type { TeachMessages } from "../../messages/en/teach.ts";
import type { Piece } from "../../ui/controls.ts";
import { copyOf, rightLines, withCopyOf } from "../sets/pages.ts";
import type { App } from "../shell/app.ts";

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

interface KeptCheck {
  revision: number;
  /** The stones and lines that were checked. Rewording changes neither. */
  subject: string;
  /** What the record itself shows. The solver is asked only if there are none. */
  faults: Finding[];
  solving?: Work<Finding[]>;
}

const checks = new WeakMap<ReadonlyGame, KeptCheck>();

function fault(sentence: Finding["sentence"]): Finding {
  return { weight: "fault", sentence };
}

function namesOf(page: ReadonlyGame, points: (Point | undefined)[]): string[] {
  return points.map((point) => moveName(point, page.size[1]));
}

function lineText(page: ReadonlyGame, moves: LineMove[]): string {
  return namesOf(
    page,
    moves.map(({ point }) => point),
  ).join(" ");
}

function faultsInRecord(page: ReadonlyGame, lines: AnswerLine[]): Finding[] {
  const solver = coreOf(page).sideToSolve();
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

async function askSolver(
  page: ReadonlyGame,
  lines: AnswerLine[],
  signal: AbortSignal,
): Promise<Finding[]> {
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

function subjectOf(page: ReadonlyGame, lines: AnswerLine[]): string {
  return withCopyOf(page, (start) => {
    start.seekMove(0);
    return JSON.stringify([start.rows(), start.isBlacksTurn(), lines]);
  });
}

function startCheck(app: App, page: ReadonlyGame, pause: number): void {
  const [revision, before] = [coreOf(page).revision(), checks.get(page)];
  const known = before?.solving?.wasStopped ? undefined : before;
  if (known?.revision === revision) {
    return;
  }
  const lines = coreOf(page).answerLines();
  const subject = subjectOf(page, lines);
  // After a failure any change to the page, even of a word, tries again.
  if (known?.subject === subject && !known.solving?.hasFailed) {
    known.revision = revision;
    return;
  }
  known?.solving?.stop();
  const faults = faultsInRecord(page, lines);
  const solve: Task<Finding[]> = async (signal) => {
    await delay(pause);
    signal.throwIfAborted();
    return askSolver(page, lines, signal);
  };
  const solving = faults.length === 0 ? app.startWork(solve) : undefined;
  checks.set(page, { revision, subject, faults, solving });
}

/** Checks each problem that has changed since its last check, for as long as the screen is open. */
export function startChecks(app: App, pages: readonly ReadonlyGame[], pause = 0): void {
  for (const page of pages.filter((each) => coreOf(each).isProblemPage())) {
    startCheck(app, page, pause);
  }
}

export function checkOf(page: ReadonlyGame): Check {
  const { faults = [], solving } = (coreOf(page).isProblemPage() && checks.get(page)) || {};
  const failure: Finding = { weight: "note", sentence: (say) => say.failed };
  return {
    findings: solving?.hasFailed ? [failure] : (solving?.result ?? faults),
    isRunning: solving?.isRunning ?? false,
  };
}

export function hasFault({ findings }: Check): boolean {
  return findings.some(({ weight }) => weight === "fault");
}

export function findingList(app: App, { findings, isRunning }: Check, saysIfSound = false): Piece {
  const say = app.words.teach.check;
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
