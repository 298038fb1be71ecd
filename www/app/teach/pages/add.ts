// "Add a page": an empty board, a copy, or pages from a file, the course or the practice problems.

import { html } from "lit-html";
import { commit, coreOf, Game, type ReadonlyGame } from "../../../api/game.ts";
import { button, type Piece, when } from "../../../ui/controls.ts";
import { filePicker } from "../../../ui/file-picker.ts";
import { select } from "../../../ui/select.ts";
import type { GameDocument } from "../../library/document.ts";
import { emptyBoard } from "../../library/index.ts";
import { addPages } from "../../sets/adding.ts";
import { duplicateOf } from "../../sets/pages.ts";
import type { App } from "../../shell/app.ts";
import { isPresenting } from "../../widgets/presentation.ts";
import { showBuiltIn, showFiles } from "./sources.ts";

const USUAL_SIZES = [5, 7, 9, 13, 19];
const MOST_LINES = 25;
const LINES = Array.from(
  { length: MOST_LINES },
  (_, index) => [index + 1, `${index + 1}`] as const,
);

function showOtherSize(
  app: App,
  size: [number, number],
  start: (size: [number, number]) => void,
): void {
  const side = (label: string, axis: 0 | 1): Piece =>
    select(label, LINES, size[axis], (lines) => {
      size[axis] = lines;
    });
  app.showDialog({
    before: app.dialog,
    title: () => app.words.teach.pages.otherSize,
    content() {
      const say = app.words.teach.pages;
      return html`<div class="fields">${side(say.width, 0)}${side(say.height, 1)}</div>
        ${button(say.add, () => start(size), { isPrimary: true })}`;
    },
  });
}

/** Teach opens on last week's set, which is seldom where this week's pages belong. */
function wayToNewSet(app: App, set: GameDocument): Piece {
  const say = app.words.teach.pages;
  const start = (): void => {
    app.showDialog(undefined);
    app.open(emptyBoard("teach"));
  };
  return html`<p class="caution">${say.wasHandedOut(set.name || app.words.sets.untitled)}</p>
    ${button(say.startNewSet, start)}`;
}

/** `onAdded` hears when the first of the new pages has become the current one. */
export function showAddPage(app: App, set: GameDocument, onAdded: () => void): void {
  const size = set.game.size;
  const [width, height] = size;
  const add = (pages: ReadonlyGame[], after?: number): void => {
    app.showDialog(undefined);
    if (addPages(app, set, pages, after)) {
      onAdded();
    }
  };
  // A run of problems needs no choosing of the kind each time.
  const addEmpty = (lines: [number, number]): void => {
    const page = new Game({ size: lines, rules: "surround" });
    commit(page, (core) => {
      core.setPageKind(coreOf(set.game).isProblemPage());
      core.forgetEdits();
    });
    add([page]);
  };
  app.showDialog({
    title: () => app.words.teach.pages.add,
    content() {
      const say = app.words.teach.pages;
      const sizes = USUAL_SIZES.map((lines) =>
        button(`${lines}×${lines}`, () => addEmpty([lines, lines]), {
          isPrimary: lines === width && lines === height,
        }),
      );
      const other = button(say.otherSize, () => showOtherSize(app, size, addEmpty));
      return html`${when(set.setId && !isPresenting(), () => wayToNewSet(app, set))}
        <p>${say.emptyBoard}</p><div class="sizes stack">${sizes}${other}</div>
        <div class="pairs divided">
          ${button(say.copyThis, () => add([duplicateOf(set.game)], set.index))}
          ${filePicker(say.fromFile, "picker", (files) => showFiles(app, set, files, add))}
          ${button(say.fromCourse, () => void showBuiltIn(app, set, "course", add))}
          ${button(say.fromPractice, () => void showBuiltIn(app, set, "practice", add))}
        </div>
        <p class="quiet">${say.fromReview}</p>`;
    },
  });
}
