// "Hand out": first the check of every problem, then a link, a file, paper or a picture.

import "./handout.css";
import { html } from "lit-html";
import { coreOf, type ReadonlyGame } from "../../../api/game.ts";
import { button, choice, onText, type Piece, row, when } from "../../../ui/controls.ts";
import type { Dialog } from "../../../ui/dialog.ts";
import type { GameDocument } from "../../library/document.ts";
import { downloadSgf } from "../../my-games/download.ts";
import { makeSetLink } from "../../sets/link.ts";
import { RESULTS } from "../../sets/receiving.ts";
import { SharedLink } from "../../share/shared-link.ts";
import type { App } from "../../shell/app.ts";
import { embedButton } from "../../shell/more-actions.ts";
import { checkOf, findingList, hasFault, startChecks } from "../check.ts";
import { setGoal } from "../goal.ts";
import { picturePart } from "./picture.ts";

type Way = "set" | "picture";

class HandOut implements Dialog {
  #way: Way = "set";
  /** Whether the teacher has chosen to go on, whatever the check finds. */
  #isInsisting = false;
  readonly #link: SharedLink;
  /** The title and the revision of the set that the link was made of. */
  #linked: string;
  readonly #picture: () => Piece;
  readonly #asksForTitle: boolean;

  constructor(
    private readonly app: App,
    private readonly set: GameDocument,
    private readonly edit: (index: number) => void,
  ) {
    startChecks(app, set.games);
    this.#link = new SharedLink(app, makeSetLink(app, set));
    this.#linked = this.#state();
    this.#picture = picturePart(app, set);
    this.#asksForTitle = set.name === "";
  }

  title(): string {
    return this.app.words.teach.handOut.title;
  }

  content(): Piece {
    const { app } = this;
    const say = app.words.teach.handOut;
    const option = (way: Way): Piece => {
      const choose = (): void => {
        this.#way = way;
        app.update();
      };
      return button(say.ways[way], choose, { isPressed: way === this.#way });
    };
    return html`<div class="ways">${choice(say.title, [option("set"), option("picture")])}</div>
      ${this.#way === "picture" ? this.#picture() : this.#wholeSet()}`;
  }

  #wholeSet(): Piece {
    const { app, set } = this;
    if (this.#linked !== this.#state()) {
      this.#link.replace(makeSetLink(app, set));
      this.#linked = this.#state();
    }
    const isClear = set.games.every((page) => !checkOf(page).isRunning && !hasFault(page));
    return html`${this.#suggestedGoals()}${isClear || this.#isInsisting ? this.#ways() : this.#findings()}`;
  }

  #state(): string {
    return `${this.set.revision} ${this.set.name}`;
  }

  #suggestedGoals(): Piece {
    const { app, set } = this;
    const say = app.words.teach.handOut;
    const pages = set.games.filter((page) => checkOf(page).suggestion);
    const confirmAll = (): void => {
      for (const page of pages) {
        setGoal(page, checkOf(page).suggestion?.goal ?? "");
      }
      app.library.save(set);
      startChecks(app, pages);
      app.update();
    };
    return when(
      pages.length > 0,
      () =>
        html`<p class="quiet">${say.withoutGoal(pages.length)}</p>${button(say.useGoals, confirmAll)}`,
    );
  }

  #findings(): Piece {
    const { app, set } = this;
    const say = app.words.teach;
    const running = set.games.filter((page) => checkOf(page).isRunning).length;
    const entry = (page: ReadonlyGame, index: number): Piece => {
      const go = (): void => {
        app.showDialog(undefined);
        this.edit(index);
      };
      return when(
        hasFault(page),
        () => html`<li>${button(say.pages.numbered(index + 1), go)}${findingList(app, page)}</li>`,
      );
    };
    const insist = (): void => {
      this.#isInsisting = true;
      app.update();
    };
    return html`<p role="status">${running > 0 ? say.check.stillRunning(running) : say.check.someFaults}</p>
      <ul class="faulty stack">${set.games.map(entry)}</ul>
      ${button(say.handOut.anyway, insist)}`;
  }

  /** The class may see this, so it gives no answer away. */
  #ways(): Piece {
    const { app, set } = this;
    const { handOut: say, check, results } = app.words.teach;
    const link = this.#link;
    const isUnsure = (page: ReadonlyGame): boolean =>
      checkOf(page).findings.some(({ code }) => code === "tooLarge" || code === "noGoal");
    const unchecked = set.games.flatMap((each, index) => (isUnsure(each) ? [index + 1] : []));
    const go = (address: string): void => {
      app.showDialog(undefined);
      app.go(address);
    };
    const hasWrittenAnswers = set.games.some((page) => coreOf(page).field("notes"));
    const others = row([
      button(say.file, () => downloadSgf(app, "pupil")),
      when(hasWrittenAnswers, () => button(say.ownFile, () => downloadSgf(app))),
      button(say.print, () => go("teach/print")),
      embedButton(app),
      button(results.title, () => go(RESULTS)),
    ]);
    const folded = (): Piece =>
      html`<details><summary>${app.words.share.qr}</summary>${link.code()}</details>`;
    return html`${when(this.#asksForTitle, () => this.#titleField())}${others}
      <p class=${link.isDense ? "caution" : "quiet"}>${link.isDense ? say.tooLarge : say.aboutLink}</p>
      ${link.warning()}${link.isDense ? folded() : link.code()}${link.field()}
      ${when(unchecked.length > 0, () => html`<p class="quiet">${check.unchecked(unchecked)}</p>`)}`;
  }

  #titleField(): Piece {
    const { app, set } = this;
    const rename = onText((title) => {
      set.name = title;
      app.library.save(set);
      app.update();
    });
    return html`<label class="field"><span>${app.words.teach.pages.setTitle}</span>
      <input maxlength="100" placeholder=${app.words.sets.untitled} .value=${set.name} @input=${rename}>
    </label>`;
  }
}

export function showHandOutDialog(
  app: App,
  set: GameDocument,
  edit: (index: number) => void,
): void {
  app.showDialog(new HandOut(app, set, edit));
}
