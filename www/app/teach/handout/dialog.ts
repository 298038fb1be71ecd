// "Hand out": first the check of every problem, then a link, a file, paper or a picture.

import "./handout.css";
import { html } from "lit-html";
import type { ReadonlyGame } from "../../../api/game.ts";
import { button, type Piece, when } from "../../../ui/controls.ts";
import type { Dialog } from "../../../ui/dialog.ts";
import type { GameDocument } from "../../library/document.ts";
import { downloadSgf } from "../../my-games/download.ts";
import { makeSetLink } from "../../sets/link.ts";
import { isInLocalNetwork } from "../../sets/reach.ts";
import { RESULTS } from "../../sets/receiving.ts";
import { baseAddress } from "../../share/links.ts";
import { SharedLink } from "../../share/shared-link.ts";
import type { App } from "../../shell/app.ts";
import { footBar, tool } from "../../widgets/foot-bar.ts";
import { checkOf, findingList, hasFault, startChecks } from "../check.ts";
import { setGoal } from "../goal.ts";
import { titleField } from "../set-page.ts";
import { pictureDialog } from "./picture.ts";

export class HandOut implements Dialog {
  /** Whether the teacher has chosen to go on, whatever the check finds. */
  #isInsisting = false;
  readonly #link: SharedLink;
  /** The title and the revision of the set that the link was made of. */
  #linked: string;
  readonly #asksForTitle: boolean;

  constructor(
    private readonly app: App,
    private readonly set: GameDocument,
    private readonly edit: (index: number) => void,
  ) {
    startChecks(app, set.games);
    this.#link = new SharedLink(app, makeSetLink(app, set));
    this.#linked = this.#state();
    this.#asksForTitle = set.name === "";
  }

  title(): string {
    return this.app.words.teach.handOut.title;
  }

  content(): Piece {
    const { app, set } = this;
    if (this.#linked !== this.#state()) {
      this.#link.replace(makeSetLink(app, set));
      this.#linked = this.#state();
    }
    const isClear = set.games.every((page) => !checkOf(page).isRunning && !hasFault(page));
    return html`<div class="hand-out stack">
      ${this.#suggestedGoals()}${isClear || this.#isInsisting ? this.#ways() : this.#findings()}
    </div>`;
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
    const { handOut: say, check } = app.words.teach;
    const link = this.#link;
    const isUnsure = (page: ReadonlyGame): boolean =>
      checkOf(page).findings.some(({ code }) => code === "tooLarge" || code === "noGoal");
    const unchecked = set.games.flatMap((each, index) => (isUnsure(each) ? [index + 1] : []));
    return html`${when(this.#asksForTitle, () => titleField(app, set))}
      <p class=${link.isDense ? "caution" : "quiet"}>${link.isDense ? say.tooLarge : say.aboutLink}</p>
      ${link.warning()}
      ${when(isInLocalNetwork(baseAddress()), () => html`<p class="caution">${say.notForHome}</p>`)}
      ${link.code()}${link.field()}
      ${when(unchecked.length > 0, () => html`<p class="quiet">${check.unchecked(unchecked)}</p>`)}
      ${footBar(this.#otherWays())}`;
  }

  #otherWays(): Piece[] {
    const { app, set } = this;
    const { handOut: say, results } = app.words.teach;
    const go = (address: string): void => {
      app.showDialog(undefined);
      app.go(address);
    };
    const embed = (): Promise<void> =>
      app.useHere(import("../../share/embed/index.ts"), (part) => part.showEmbed(app));
    return [
      tool(say.file, "file", () => downloadSgf(app, "pupil")),
      tool(say.print, "print", () => go("teach/print")),
      tool(say.picture, "picture", () => app.showDialog(pictureDialog(app, set))),
      tool(app.messages.embed, "embed", embed),
      tool(results.title, "results", () => go(RESULTS)),
    ];
  }
}
