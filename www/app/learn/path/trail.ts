// The path as a list of stages, of which one is open and shows its steps.

import { html, nothing } from "lit-html";
import { button, icon, type Piece, when } from "../../../ui/controls.ts";
import type { App } from "../../shell/app.ts";
import { picture } from "../../widgets/picture.ts";
import { recentGames } from "../costs/costs.ts";
import { mosaicRows } from "./mosaics.ts";
import { isKnownStage, STAGES, type Stage, type Step, stageOf } from "./stages.ts";
import type { Standing } from "./standing.ts";
import { addressOf, factsOf, skip, take, titleOf } from "./steps.ts";

export const FLAG = icon("M6 21V4h12l-3 4 3 4H6");
const CHECK = icon("m6 12.5 4 4 8-9");
const SYMBOLS: Record<Step["kind"], Piece> = {
  lesson: icon("M12 7c-2-1.5-5-2-8-2v13c3 0 6 .5 8 2 2-1.5 5-2 8-2V5c-3 0-6 .5-8 2v13"),
  problems: icon("M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.2-1.7 2.5M12 18.5v.1"),
  game: FLAG,
};
const SKIPPED = icon("m6 7 5 5-5 5m7-10 5 5-5 5");
const PLAY = icon("M9 6v12l10-6z");

interface Trail {
  standing: Standing;
  next: Step | undefined;
  opened: Stage | undefined;
  open(stage: Stage | undefined): void;
}

/** The button goes with its step. */
function skipKeepingFocus(app: App, steps: Step[]): void {
  skip(app, steps);
  requestAnimationFrame(() => {
    const next = document.querySelector<HTMLElement>("[aria-current=step]");
    (next ?? document.querySelector("main"))?.focus();
  });
}

function stepRow(app: App, { standing, next }: Trail, step: Step): Piece {
  const say = app.words.path;
  const [state, address] = [standing.stateOf(step), addressOf(step)];
  const isNext = step.id === next?.id;
  const current = isNext ? "step" : nothing;
  const content = html`<span class="dot">${state === "done" ? CHECK : SYMBOLS[step.kind]}</span>
    <span><b>${titleOf(app, standing, step)}</b>
      <span class="quiet">${state === "skipped" ? say.skipped : factsOf(app, standing, step)}</span>
      ${when(state === "done", () => html`<span class="unseen">${say.done}</span>`)}</span>`;
  const way = address
    ? html`<a class="stop" href="#${address}" aria-current=${current}>${content}</a>`
    : html`<button class="stop" type="button" aria-current=${current} @click=${() => take(app, step)}>${content}</button>`;
  return html`<li class=${state}>${way}
    ${when(isNext, () => button(say.skip, () => skipKeepingFocus(app, [step]), { isQuiet: true }))}</li>`;
}

function aboutStage(app: App, { standing }: Trail, stage: Stage, done: number): string {
  const say = app.words.path;
  const { worst, practice } = standing;
  const { steps } = stage;
  if (worst && stageOf(standing.remediesFor(worst.weakness)[0]) === stage) {
    const { title } = app.words.costs.weaknesses[worst.weakness];
    return say.costsMost(title, worst.games, recentGames(practice).length);
  }
  if (done > 0) {
    return say.stepsDone(done, steps.length);
  }
  if (isKnownStage(practice, stage)) {
    return say.youKnowThis;
  }
  if (steps.every((step) => standing.stateOf(step) === "skipped")) {
    return say.skipped;
  }
  const count = (kind: Step["kind"]): number => steps.filter((step) => step.kind === kind).length;
  return say.holds(count("lesson"), count("problems"), count("game"));
}

/** A stage that is wholly done shows its picture. */
function medal({ standing, next }: Trail, stage: Stage, done: number): Piece {
  if (done === stage.steps.length) {
    return html`<span class="medal">${picture(mosaicRows(stage.name))}</span>`;
  }
  if (next && stageOf(next) === stage) {
    return html`<span class="medal current">${PLAY}</span>`;
  }
  const states = stage.steps.map((step) => standing.stateOf(step));
  if (states.includes("open")) {
    return html`<span class="medal"></span>`;
  }
  return states.includes("skipped")
    ? html`<span class="medal">${SKIPPED}</span>`
    : html`<span class="medal behind">${CHECK}</span>`;
}

function stageRow(app: App, trail: Trail, stage: Stage): Piece {
  const say = app.words.path;
  const { standing, opened } = trail;
  const isOpened = stage === opened;
  const done = stage.steps.filter((step) => standing.isDone(step)).length;
  const hasOpenSteps = stage.steps.some((step) => standing.stateOf(step) === "open");
  const skipAll = (): Piece =>
    html`<li>${button(say.skipStage, () => skipKeepingFocus(app, stage.steps), { isQuiet: true })}</li>`;
  return html`<li>
    <button class="stop" type="button" aria-expanded=${isOpened} @click=${() => trail.open(isOpened ? undefined : stage)}>
      ${medal(trail, stage, done)}
      <span><b>${say.stages[stage.name].title}</b><span class="quiet">${aboutStage(app, trail, stage, done)}</span></span>
    </button>
    ${when(isOpened, () => html`<ol class="steps">${stage.steps.map((step) => stepRow(app, trail, step))}${when(hasOpenSteps, skipAll)}</ol>`)}
  </li>`;
}

export function trailOf(app: App, trail: Trail): Piece {
  return html`<section class="stack" aria-labelledby="path">
    <h2 id="path">${app.messages.yourPath}</h2>
    <ol class="trail">${STAGES.map((stage) => stageRow(app, trail, stage))}</ol>
  </section>`;
}
