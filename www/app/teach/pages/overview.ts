// The whole set: its title, its pages in order, and the teacher's other sets.

import "./overview.css";
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { commit, coreOf, type ReadonlyGame } from "../../../api/game.ts";
import { BIN_ICON, button, icon, onText, type Piece, row, when } from "../../../ui/controls.ts";
import { classButton } from "../../class/entrances.ts";
import type { GameDocument } from "../../library/document.ts";
import type { Entry } from "../../library/entry.ts";
import { emptyBoard } from "../../library/index.ts";
import { addPages, arrange, canUndoArranging, undoArranging } from "../../sets/adding.ts";
import { duplicateOf, goToFace } from "../../sets/pages.ts";
import { pagePicture } from "../../sets/picture.ts";
import { RESULTS } from "../../sets/receiving.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { picture } from "../../widgets/picture.ts";
import { setPresenting } from "../../widgets/presentation.ts";
import { BACK_ICON, FORWARD_ICON } from "../../widgets/step-bar.ts";
import { hasFault, startChecks } from "../check.ts";
import { showHandOut } from "../handout/button.ts";
import { showAddPage } from "./add.ts";

const COPY_ICON = icon("M9 9h11v11H9zM5 15H4V4h11v1");
const LONGEST_TITLE = 100;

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
  }

  async onLibraryChange(): Promise<void> {
    startChecks(this.app, this.document.games);
    this.sets = await this.app.library.games.list("teach");
    this.app.update();
  }

  page(): Piece {
    const { app, document: set } = this;
    const say = app.words.teach;
    const rename = onText((title) => {
      Object.assign(set, { name: title, isDraft: false });
      app.library.save(set);
    });
    const add = (): void => showAddPage(app, set, () => app.update());
    return html`<div class="set-page stack">
      <label class="field title"><span>${say.pages.setTitle}</span>
        <input maxlength=${LONGEST_TITLE} placeholder=${app.words.sets.untitled} .value=${live(set.name)} @input=${rename}>
      </label>
      ${row([
        button(say.handOut.title, () => void showHandOut(app, set, (index) => this.#edit(index)), {
          isPrimary: true,
        }),
        button(say.present, () => this.#present()),
        button(say.results.title, () => app.go(RESULTS)),
        classButton(app),
        button(app.messages.undo, () => undoArranging(app, set), {
          isDisabled: !canUndoArranging(set),
          repeats: true,
        }),
      ])}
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
  }

  #card(page: ReadonlyGame, index: number): Piece {
    const { app, document: set } = this;
    const say = app.words.teach;
    const number = index + 1;
    const core = coreOf(page);
    const kind = core.isProblemPage() ? say.kind.problem : say.kind.position;
    const tool = (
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
      <button type="button" class="tile" @click=${() => this.#edit(index)}>
        ${pagePicture(app, page)}
        <b>${number}. ${kind}</b>
        <span class="quiet">${core.field("comment")}</span>
        ${when(hasFault(page), () => html`<span class="caution">${say.check.needsLook}</span>`)}
      </button>
      <div class="tools">
        ${tool(say.pages.earlier(number), BACK_ICON, () => this.#move(index, index - 1), index === 0)}
        ${tool(say.pages.later(number), FORWARD_ICON, () => this.#move(index, index + 1), number === set.games.length)}
        ${tool(say.pages.copy(number), COPY_ICON, () => addPages(app, set, [duplicateOf(page)], index))}
        ${tool(say.pages.remove(number), BIN_ICON, () => this.#remove(index))}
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
    return html`<section class="stack divided" aria-labelledby="other-sets">
      <div class="labelled"><h2 id="other-sets">${say.otherSets}</h2>${button(say.newSet, () => app.open(emptyBoard("teach")))}</div>
      ${others.length > 0 ? html`<div class="tiles">${others.map(tile)}</div>` : html`<p class="quiet">${say.noOtherSets}</p>`}
    </section>`;
  }

  async #openSet(entry: Entry): Promise<void> {
    const set = await this.app.library.games.open(entry);
    if (set) {
      this.app.library.put(set);
      this.app.refresh();
      scrollTo(0, 0);
    }
  }

  #edit(index: number): void {
    this.document.index = index;
    commit(this.document.game, goToFace);
    this.app.go("teach");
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
