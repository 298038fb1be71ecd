// What the Review screen gains when the engine is switched on. It loads only then.

import { html } from "lit-html";
import type { Mistake } from "../../api/engine/index.ts";
import { prepareTutor, reviewWords, Tutor } from "../../element/host.ts";
import { button, type Piece, when } from "../../ui/controls.ts";
import { isTelling, keepFindings } from "../learn/costs/own-games.ts";
import type { GameDocument } from "../library/document.ts";
import { sideOf } from "../library/progress/names.ts";
import type { App } from "../shell/app.ts";
import { addToRecord } from "./annotating.ts";
import { shelfOf } from "./shelf.ts";
import { sideButtons, sideQuestion } from "./this-is-me.ts";

export interface Explaining {
  tutor: Tutor;
  /** For the bar's More. */
  actions(): Piece[];
  /** How this game bears on practice. It follows the card, which is what was asked for. */
  note(): Piece;
}

export async function explain(app: App, document: GameDocument): Promise<Explaining> {
  const { board } = app;
  const [entry] = await Promise.all([app.library.games.entry(document.id), prepareTutor(board)]);
  const side = sideOf(app.library.progress, document, document.game.info);
  const tutor = new Tutor(board, {
    side,
    shelf: shelfOf(app, document),
    onReview: ({ result }) => result && keepFindings(app, document, result, entry?.savedAt),
  });
  const isWorthAsking = isTelling(document.game);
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
      ...(topic.hasGame ? sideButtons(app, document, side) : []),
      button(reviewWords(board).hide, () => app.go("review")),
    ],
    note() {
      const say = app.words.costs;
      if (!side) {
        return when(isWorthAsking, () => sideQuestion(app, document));
      }
      return when(
        topic.review.result,
        () =>
          html`<p class="quiet">${mistakes().length > 0 ? say.willComeBack : ""} <a href="#learn/mistakes">${say.title}</a></p>`,
      );
    },
  };
}
