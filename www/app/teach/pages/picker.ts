// Choosing among pages, by their pictures.

import { html } from "lit-html";
import { coreOf, type ReadonlyGame } from "../../../api/game.ts";
import { button, type Piece, row, when } from "../../../ui/controls.ts";
import { pagePicture } from "../../sets/picture.ts";
import type { App } from "../../shell/app.ts";

/** So many pictures are drawn at first, and so many more at each request. */
const BATCH = 60;

function gradeOf(app: App, page: ReadonlyGame): string {
  const kyu = Number(coreOf(page).field("grade"));
  return kyu > 0 ? app.words.teach.pages.kyu(kyu) : "";
}

export class Picker {
  /** In the order of choosing, which is the order in the set. */
  readonly chosen = new Set<ReadonlyGame>();
  #shown = BATCH;

  constructor(
    private readonly app: App,
    private readonly add: (pages: ReadonlyGame[]) => void,
    private readonly levelOf = (page: ReadonlyGame): string => gradeOf(app, page),
  ) {}

  /** `whole` names a way to add them all at once, while none is chosen. */
  content(pages: ReadonlyGame[], whole?: string): Piece {
    const { app, chosen } = this;
    const say = app.words.teach.pages;
    const hasAll = pages.every((page) => chosen.has(page));
    const [label, added] =
      whole && chosen.size === 0 ? [whole, pages] : [say.addChosen(chosen.size), [...chosen]];
    const showMore = (): void => {
      this.#shown += BATCH;
      app.update();
    };
    return html`<div class="tiles">${pages.slice(0, this.#shown).map((page, index) => this.#tile(page, index))}</div>
      ${row([
        button(hasAll ? say.chooseNone : say.chooseAll, () => this.choose(pages, !hasAll)),
        when(pages.length > this.#shown, () => button(app.words.sets.more, showMore)),
      ])}
      ${button(label, () => this.add(added), { isPrimary: true, isDisabled: added.length === 0 })}`;
  }

  choose(pages: ReadonlyGame[], isChosen: boolean): void {
    for (const page of pages) {
      this.chosen[isChosen ? "add" : "delete"](page);
    }
    this.app.update();
  }

  #tile(page: ReadonlyGame, index: number): Piece {
    const isChosen = this.chosen.has(page);
    return html`<label class="tile choosable" title=${coreOf(page).question()}>
      ${pagePicture(this.app, page)}
      <span><input type="checkbox" .checked=${isChosen} @change=${() => this.choose([page], !isChosen)}> ${index + 1}</span>
      <small class="quiet">${this.levelOf(page)}</small>
    </label>`;
  }
}
