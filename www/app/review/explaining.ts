// What the Review screen gains when the engine is switched on. It loads only then.

import { html } from "lit-html";
import type { Mistake } from "../../api/engine/index.ts";
import { prepareTutor, reviewWords, Tutor } from "../../element/host.ts";
import { button, type Piece, when } from "../../ui/controls.ts";
import { type GameDocument, ownColorOf } from "../library/document.ts";
import type { App } from "../shell/app.ts";
import { addToRecord } from "./annotating.ts";
import { keepForPractice, shelfOf } from "./shelf.ts";

export interface Explaining {
  tutor: Tutor;
  /** For the bar's More. */
  actions(): Piece[];
  note(): Piece;
}

export async function explain(app: App, document: GameDocument): Promise<Explaining> {
  const { board } = app;
  await prepareTutor(board);
  const side = ownColorOf(document);
  const tutor = new Tutor(board, {
    side,
    shelf: shelfOf(app, document),
    onReview: (review) => keepForPractice(app, document, review),
  });
  const { topic } = tutor;
  const mistakes = (): Mistake[] => topic.review.mistakesOf(topic.side);
  const save = (): void => {
    addToRecord(board, mistakes());
    app.notices.tell("open", () => app.words.records.review.added);
  };
  return {
    tutor,
    actions: () => [
      button(app.words.records.review.addMistakes, save, { isDisabled: mistakes().length === 0 }),
      button(reviewWords(board).hide, () => app.go("review")),
    ],
    note: () => {
      const say = app.words.practice;
      return when(
        side && topic.review.result,
        () =>
          html`<p class="quiet">${mistakes().length > 0 ? say.willComeBack : ""} <a href="#learn/practice">${say.title}</a></p>`,
      );
    },
  };
}
