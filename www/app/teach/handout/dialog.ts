// "Hand out": first the check of every problem, then a link, a file, paper or a picture.

import "./handout.css";
import { html } from "lit-html";
import { button, choice, onText, type Piece, row, when } from "../../../ui/controls.ts";
import type { Dialog } from "../../../ui/dialog.ts";
import type { GameDocument } from "../../library/document.ts";
import { downloadSgf } from "../../my-games/download.ts";
import { makeSetLink } from "../../sets/link.ts";
import { RESULTS } from "../../sets/receiving.ts";
import { SharedLink } from "../../share/shared-link.ts";
import type { App } from "../../shell/app.ts";
import { embedButton } from "../../shell/more-actions.ts";
import { type Check, checkOf, findingList, hasFault, startChecks } from "../check.ts";
import { picturePart } from "./picture.ts";

type Way = "set" | "picture";

class HandOut implements Dialog {
  #way: Way = "set";
  /** Whether the teacher has chosen to go on, whatever the check finds. */
  #isInsisting = false;
  readonly #link: SharedLink;
  readonly #picture: () => Piece;
  readonly #asksForTitle: boolean;

  constructor(
    private readonly app: App,
    private readonly set: GameDocument,
    private readonly edit: (index: number) => void,
  ) {
    startChecks(app, set.games);
    this.#link = new SharedLink(app, makeSetLink(app, set));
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
    const checks = this.set.games.map((page) => checkOf(page));
    const isClear = checks.every((check) => !check.isRunning && !hasFault(check));
    return isClear || this.#isInsisting ? this.#ways(checks) : this.#findings(checks);
  }

  #findings(checks: Check[]): Piece {
    const { app } = this;
    const say = app.words.teach;
    const running = checks.filter(({ isRunning }) => isRunning).length;
    const entry = (check: Check, index: number): Piece => {
      const go = (): void => {
        app.showDialog(undefined);
        this.edit(index);
      };
      return when(
        hasFault(check),
        () => html`<li>${button(say.pages.numbered(index + 1), go)}${findingList(app, check)}</li>`,
      );
    };
    const insist = (): void => {
      this.#isInsisting = true;
      app.update();
    };
    return html`<p role="status">${running > 0 ? say.check.stillRunning(running) : say.check.someFaults}</p>
      <ul class="faulty stack">${checks.map(entry)}</ul>
      ${button(say.handOut.anyway, insist)}`;
  }

  /** The class may see this, so it gives no answer away. */
  #ways(checks: Check[]): Piece {
    const { app } = this;
    const { handOut: say, check, results } = app.words.teach;
    const link = this.#link;
    const isUnsure = ({ findings }: Check): boolean =>
      findings.some(({ weight }) => weight === "note");
    const unchecked = checks.flatMap((each, index) => (isUnsure(each) ? [index + 1] : []));
    const go = (address: string): void => {
      app.showDialog(undefined);
      app.go(address);
    };
    const others = row([
      button(say.file, () => downloadSgf(app)),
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
      this.#link.replace(makeSetLink(app, set));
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
