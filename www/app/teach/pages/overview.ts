// The whole set: its title, its pages in order, and the teacher's other sets.

import "./overview.css";
import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { coreOf, type ReadonlyGame } from "../../../api/game.ts";
import { BIN_ICON, button, icon, type Piece, when } from "../../../ui/controls.ts";
import { classTool } from "../../class/entrances.ts";
import type { GameDocument } from "../../library/document.ts";
import type { Entry } from "../../library/entry.ts";
import { emptyBoard } from "../../library/index.ts";
import { addPages, arrange, canUndoArranging, undoArranging } from "../../sets/adding.ts";
import { duplicateOf } from "../../sets/pages.ts";
import { pagePicture } from "../../sets/picture.ts";
import { RESULTS } from "../../sets/receiving.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { pageWithBar, tool } from "../../widgets/foot-bar.ts";
import { picture } from "../../widgets/picture.ts";
import { setPresenting } from "../../widgets/presentation.ts";
import { BACK_ICON, FORWARD_ICON } from "../../widgets/step-bar.ts";
import { hasFault, startChecks } from "../check.ts";
import { showHandOut } from "../handout/index.ts";
import { editPage, titleField } from "../set-page.ts";
import { showAddPage } from "./add.ts";

const COPY_ICON = icon("M9 9h11v11H9zM5 15H4V4h11v1");

class PagesScreen implements Screen {
  readonly name = "teach";
  #dragged: number | undefined;

  constructor(
    private readonly app: App,
    readonly document: GameDocument,
    private sets: Entry[],
  ) {}

  enter(signal: AbortSignal): void {
    const onKey = (event: KeyboardEvent): void => {
      const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z" && !event.shiftKey;
      if (isUndo && !(event.target instanceof HTMLInputElement) && !this.app.dialog) {
        undoArranging(this.app, this.document);
      }
    };
    addEventListener("keydown", onKey, { signal });
    startChecks(this.app, this.document.games);
    scrollTo(0, 0);
  }

  async onLibraryChange(): Promise<void> {
    startChecks(this.app, this.document.games);
    this.sets = await this.app.library.games.list("teach");
    this.app.update();
  }

  page(): Piece {
    const { app, document: set } = this;
    const say = app.words.teach;
    const add = (): void => showAddPage(app, set, () => app.update());
    const handOut = (): unknown => showHandOut(app, set, (index) => editPage(app, set, index));
    const page = html`<div class="set-page stack">
      <div class="title">
        ${titleField(app, set)}
        ${button(say.handOut.title, handOut, { isPrimary: true })}
      </div>
      <ol class="page-cards">
        ${repeat(
          set.games,
          (page) => page,
          (page, index) => this.#card(page, index),
        )}
        <li class="adding">${button(say.pages.add, add)}</li>
      </ol>
      ${this.#otherSets()}
    </div>`;
    return pageWithBar(page, [
      tool(app.messages.undo, "undo", () => undoArranging(app, set), {
        isDisabled: !canUndoArranging(set),
        repeats: true,
      }),
      tool(say.present, "present", () => this.#present()),
      tool(say.results.title, "results", () => app.go(RESULTS)),
      tool(say.pages.newSet, "add", () => app.open(emptyBoard("teach"))),
      classTool(app),
    ]);
  }

  #card(page: ReadonlyGame, index: number): Piece {
    const { app, document: set } = this;
    const say = app.words.teach;
    const number = index + 1;
    const core = coreOf(page);
    const kind = core.isProblemPage() ? say.kind.problem : say.kind.position;
    const small = (
      label: string,
      picture: Piece,
      action: () => unknown,
      isDisabled = false,
    ): Piece => button(label, action, { icon: picture, isDisabled });
    const startDrag = (): void => {
      this.#dragged = index;
    };
    const drop = (event: DragEvent): void => {
      if (this.#dragged !== undefined) {
        event.preventDefault();
        event.stopPropagation();
        this.#move(this.#dragged, index);
      }
    };
    const endDrag = (): void => {
      this.#dragged = undefined;
    };
    return html`<li draggable="true" @dragstart=${startDrag} @drop=${drop} @dragend=${endDrag}>
      <button type="button" class="tile" @click=${() => editPage(app, set, index)}>
        ${pagePicture(app, page)}
        <b>${number}. ${kind}</b>
        <span class="quiet">${core.field("comment")}</span>
        ${when(hasFault(page), () => html`<span class="caution">${say.check.needsLook}</span>`)}
      </button>
      <div class="arranging">
        ${small(say.pages.earlier(number), BACK_ICON, () => this.#move(index, index - 1), index === 0)}
        ${small(say.pages.later(number), FORWARD_ICON, () => this.#move(index, index + 1), number === set.games.length)}
        ${small(say.pages.copy(number), COPY_ICON, () => addPages(app, set, [duplicateOf(page)], index))}
        ${small(say.pages.remove(number), BIN_ICON, () => this.#remove(index))}
      </div>
    </li>`;
  }

  #otherSets(): Piece {
    const { app, document: set } = this;
    const say = app.words.teach.pages;
    const others = this.sets.filter(({ id }) => id !== set.id);
    const tile = (entry: Entry): Piece =>
      html`<button type="button" class="tile" @click=${() => this.#openSet(entry)}>
        ${picture(entry.summary.rows.split(" "))}
        <b>${entry.name || app.words.sets.untitled}</b><span class="quiet">${say.count(entry.summary.games)}</span>
      </button>`;
    return when(
      others.length > 0,
      () => html`<section class="stack divided" aria-labelledby="other-sets">
        <h2 id="other-sets">${say.otherSets}</h2><div class="tiles">${others.map(tile)}</div>
      </section>`,
    );
  }

  async #openSet(entry: Entry): Promise<void> {
    const set = await this.app.library.games.open(entry);
    if (set) {
      this.app.library.put(set);
      this.app.refresh();
    }
  }

  #present(): void {
    this.document.index = 0;
    this.document.game.goTo(0);
    setPresenting(this.app, true);
    this.app.go("teach");
  }

  #move(from: number, to: number): void {
    const { app, document: set } = this;
    const pages = [...set.games];
    pages.splice(to, 0, ...pages.splice(from, 1));
    const [first = set.game, ...rest] = pages;
    const focused = document.activeElement;
    if (from !== to) {
      arrange(app, set, [first, ...rest], to);
    }
    // A card that is moved in the page loses the focus.
    queueMicrotask(() => focused instanceof HTMLElement && focused.focus());
  }

  /** A set always has a page, so an empty board takes the last one's place. */
  #remove(index: number): void {
    const { app, document: set } = this;
    const [first = emptyBoard("teach").game, ...rest] = set.games.filter(
      (_, each) => each !== index,
    );
    arrange(app, set, [first, ...rest], index);
  }
}

export async function overview(app: App, set: GameDocument): Promise<Screen> {
  return new PagesScreen(app, set, await app.library.games.list("teach"));
}
