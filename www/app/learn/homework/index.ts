// Solving a set that came by link or in a file.

import { html } from "lit-html";
import { coreOf, type ReadonlyGame } from "../../../api/game.ts";
import type { PageLook } from "../../../element/host.ts";
import { button, type Piece, when } from "../../../ui/controls.ts";
import type { GameDocument } from "../../library/document.ts";
import { isSolved } from "../../library/progress/attempts.ts";
import { fileNotes } from "../../my-games/notes.ts";
import { Answering } from "../../sets/answering.ts";
import { copyOf } from "../../sets/pages.ts";
import type { App } from "../../shell/app.ts";
import type { Screen, ScreenOpener } from "../../shell/screen.ts";
import { listenToClicker } from "../../widgets/clicker.ts";
import { type Pip, stepBar } from "../../widgets/step-bar.ts";
import { showHandIn } from "./hand-in.ts";
import { Homework } from "./homework.ts";
import { showOverview } from "./overview.ts";
import { Reading } from "./reading.ts";

class Solving implements Screen {
  readonly name = "learn";
  #index: number;
  /** Tries are made on a copy, so that the set stays as it was given. */
  #copy: ReadonlyGame | undefined;

  constructor(
    private readonly app: App,
    readonly document: GameDocument,
    private readonly homework: Homework,
  ) {
    this.#index = Math.min(homework.progress.page, homework.pages.length - 1);
  }

  attributes(): { overlays: string; crop: string } {
    return { overlays: "groups", crop: "" };
  }

  looks(): PageLook[] {
    return ["steps"];
  }

  enter(signal: AbortSignal): void {
    const turn = (steps: number): void => this.#open(this.#index + steps);
    listenToClicker(this.app, turn, signal);
    this.#open(this.#index);
  }

  slots(): Piece {
    const { app, homework } = this;
    const say = app.words.sets;
    const { attempts } = homework.progress;
    const pipOf = (key: number | undefined): Pip =>
      key === undefined ? "told" : isSolved(attempts[key]) ? "solved" : "open";
    const goTo = (index: number): void => this.#open(index);
    const bar = stepBar({
      title: homework.title(),
      pips: homework.keys.map(pipOf),
      index: this.#index,
      count: say.count(this.#index + 1, homework.pages.length),
      labels: { list: say.allPages, back: say.previousPage, forward: say.nextPage },
      showList: () => showOverview(app, homework, goTo),
      goTo,
    });
    const isUnmarked = homework.unmarked.has(this.#index);
    return html`${bar}
      ${when(isUnmarked, () => html`<p slot="bottom" class="quiet">${say.firstLineCounts}</p>`)}
      ${when(this.document.notes, () => html`<div slot="bottom">${fileNotes(app, this.document)}</div>`)}`;
  }

  #open(index: number): void {
    const { app, homework } = this;
    const [page, key, before] = [homework.pages[index], homework.keys[index], this.#copy];
    if (!page) {
      return;
    }
    if (index !== homework.progress.page) {
      homework.save({ page: index });
    }
    this.#index = index;
    // Embed, in the menu, takes the game that the document has chosen.
    this.document.index = Math.min(index, this.document.games.length - 1);
    this.#copy = copyOf(page);
    const onward = (isPrimary: boolean): Piece => this.#onward(isPrimary);
    const controller =
      key === undefined
        ? new Reading(app, onward)
        : new Answering(app, {
            question: () => coreOf(page).question(),
            get attempt() {
              return homework.progress.attempts[key];
            },
            record: (attempt) => homework.record(key, attempt),
            onward,
          });
    app.show(this.#copy, controller);
    before?.dispose();
  }

  #onward(isPrimary: boolean): Piece {
    const { app, homework } = this;
    const say = app.words.sets;
    const options = { isPrimary };
    if (this.#index < homework.pages.length - 1) {
      return button(say.next, () => this.#open(this.#index + 1), options);
    }
    return homework.problemCount > 0
      ? button(say.handIn.title, () => showHandIn(app, homework), options)
      : button(say.finish, () => app.go("learn"), options);
  }
}

export const open: ScreenOpener = async (app) => {
  const set = await app.library.get("learn");
  const homework = new Homework(app, set);
  if (!set.setId || homework.pages.length === 0) {
    return { name: "learn", enter: () => location.replace("#learn") };
  }
  return new Solving(app, set, homework);
};
