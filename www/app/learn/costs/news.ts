// What the path says of the learner's own games, and how a batch of reviews is coming on.

import { html } from "lit-html";
import { type Piece, when } from "../../../ui/controls.ts";
import type { App } from "../../shell/app.ts";
import { FORWARD_ICON } from "../../widgets/step-bar.ts";
import type { Standing } from "../path/standing.ts";
import { batchOf } from "./batch.ts";

export function batchSentence(app: App): string {
  const say = app.words.costs;
  const { waiting, progress } = batchOf(app);
  return progress ? say.reviewing(progress.games + 1, progress.total) : say.waiting(waiting.length);
}

/** A beginner is not troubled with it until there is something to tell. */
export function costsNews(app: App, { worst, isBeginner }: Standing): Piece {
  const say = app.words.costs;
  const { waiting, progress } = batchOf(app);
  const isWaiting = progress !== undefined || waiting.length > 0;
  const facts = [worst && say.weaknesses[worst.weakness].title, isWaiting && batchSentence(app)];
  return when(
    worst || !isBeginner || progress,
    () => html`<a class="news" href="#learn/mistakes">
      <span><b>${say.title}</b><span class="quiet">${facts.filter(Boolean).join(" · ") || say.invitation}</span></span>
      ${FORWARD_ICON}
    </a>`,
  );
}
