// Runs the check of each problem in the background, and words what it finds.

import { html } from "lit-html";
import { check } from "../../api/exercise.ts";
import { coreOf, type ReadonlyGame } from "../../api/game.ts";
import { moveName } from "../../api/points.ts";
import { delay, type Task, type Work } from "../../element/host.ts";
import type { Check, Finding, Point } from "../../generated/exercise.js";
import type { Piece } from "../../ui/controls.ts";
import { perRevision } from "../library/per-revision.ts";
import { descriptionOf, withCopyOf } from "../sets/pages.ts";
import type { App } from "../shell/app.ts";

/** A check that broke off has not shown the problem to be sound. */
const UNFINISHED: Check = {
  suggestion: undefined,
  findings: [{ code: "tooLarge", isFault: false, line: [], others: [] }],
};

const checks = new WeakMap<ReadonlyGame, { subject: string; work: Work<Check> }>();
/** One at a time, so that the page stays alive and the first findings come early. */
let queue: Promise<unknown> = Promise.resolve();

/** All that the check depends on. Rewording changes none of it. */
const subjectOf = perRevision((page) =>
  withCopyOf(page, (start) => {
    start.seekMove(0);
    const { points, number } = descriptionOf(page) ?? {};
    const position = [start.rows(), start.isBlacksTurn(), start.view(0, false, "").marks];
    return JSON.stringify([position, start.answerLines(), start.field("goal"), points, number]);
  }),
);

function startCheck(app: App, page: ReadonlyGame, pause: number): void {
  const [subject, known] = [subjectOf(page), checks.get(page)];
  if (known?.subject === subject && !known.work.wasStopped) {
    return;
  }
  known?.work.stop();
  const sgf = page.toSgf();
  const task: Task<Check> = async (signal) => {
    await delay(pause);
    const checked = queue.then(() => {
      signal.throwIfAborted();
      return check(sgf, signal);
    });
    queue = checked.catch(() => undefined);
    return checked;
  };
  checks.set(page, { subject, work: app.startWork(task) });
}

/** Checks each problem that has changed since its last check, for as long as the screen is open. */
export function startChecks(app: App, pages: readonly ReadonlyGame[], pause = 0): void {
  for (const page of pages.filter((each) => coreOf(each).isProblemPage())) {
    startCheck(app, page, pause);
  }
}

export function checkOf(page: ReadonlyGame): Check & { isRunning: boolean } {
  const work = coreOf(page).isProblemPage() ? checks.get(page)?.work : undefined;
  const { findings = [], suggestion } = work?.hasFailed ? UNFINISHED : (work?.result ?? {});
  return { findings, suggestion, isRunning: work?.isRunning ?? false };
}

export function hasFault(page: ReadonlyGame): boolean {
  return checkOf(page).findings.some(({ isFault }) => isFault);
}

function sentenceOf(app: App, page: ReadonlyGame, { code, line, others }: Finding): string {
  const names = (points: (Point | undefined)[]): string[] =>
    points.map((point) => moveName(point, page.size[1]));
  const facts = { line: names(line), others: names(others), pupil: coreOf(page).sideToSolve() };
  return app.words.teach.check.findings[code](facts);
}

export function findingList(app: App, page: ReadonlyGame, saysIfSound = false): Piece {
  const say = app.words.teach.check;
  const { findings, isRunning } = checkOf(page);
  const items = findings.map(
    (finding) =>
      html`<p class=${finding.isFault ? "caution" : "quiet"}>${sentenceOf(app, page, finding)}</p>`,
  );
  const isUntold = saysIfSound && findings.every(({ code }) => code === "alsoRight");
  const state = isUntold
    ? html`<p class="quiet">${isRunning ? say.running : say.sound}</p>`
    : undefined;
  return html`<div class="findings stack" role="status">${state}${items}</div>`;
}
