// Carries a backup from Safari to the app on the Home Screen. The clipboard takes the fewest taps.

import { html } from "lit-html";
import { button, type Piece, when } from "../../../ui/controls.ts";
import type { Dialog } from "../../../ui/dialog.ts";
import { filePicker } from "../../../ui/file-picker.ts";
import { isBackup, makeBackup } from "../../library/backup.ts";
import { downloadBackup } from "../../my-games/download.ts";
import { openFiles } from "../../my-games/open-dialog.ts";
import type { App } from "../app.ts";
import { placeOnIos } from "./device.ts";

type Outcome = keyof App["words"]["ios"]["outcomes"];

class Moving implements Dialog {
  readonly #place = placeOnIos();
  #outcome: Outcome | undefined;

  constructor(private readonly app: App) {}

  title(): string {
    return this.app.words.ios[this.#place].title;
  }

  content(): Piece {
    const { ios } = this.app.words;
    const say = ios[this.#place];
    return html`<p>${say.why}</p>
      <ol>${say.steps.map((step) => html`<li>${step}</li>`)}</ol>
      <div class="stack">${this.#buttons()}</div>
      ${when(this.#outcome, () => html`<p role="alert">${this.#outcome && ios.outcomes[this.#outcome]}</p>`)}
      <p class="quiet">${ios.links}</p>`;
  }

  #buttons(): Piece {
    const { app } = this;
    const { ios, library } = app.words;
    const main = { isPrimary: true };
    if (this.#place === "homeScreen") {
      return html`${button(ios.paste, () => this.#report(this.#paste(), "notPasted"), main)}
        ${filePicker(library.backup.restore, "picker", (files) => openFiles(app, files))}`;
    }
    return html`${button(ios.copy, () => this.#report(this.#copy(), "notCopied"), main)}
      ${button(library.backup.make, () => this.#report(this.#download(), "notDownloaded"))}`;
  }

  async #report(attempt: Promise<Outcome | undefined>, failed: Outcome): Promise<void> {
    this.#outcome = await attempt.catch(() => failed);
    this.app.update();
  }

  /** Safari lets a page copy only during the tap, so it is given the promise of the text. */
  async #copy(): Promise<Outcome> {
    const backup = makeBackup(this.app.library);
    const text = backup.then(({ file }) => new Blob([file], { type: "text/plain" }));
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": text })]);
    const { isPartial, missing } = await backup;
    return isPartial || missing > 0 ? "partial" : "copied";
  }

  async #download(): Promise<Outcome> {
    const { file, isPartial, missing } = await makeBackup(this.app.library);
    downloadBackup(file);
    return isPartial || missing > 0 ? "partial" : "downloaded";
  }

  async #paste(): Promise<Outcome | undefined> {
    const file = new File([await navigator.clipboard.readText()], "");
    if (!(await isBackup(file))) {
      return "notPasted";
    }
    await openFiles(this.app, [file]);
    return undefined;
  }
}

export function showMoving(app: App): void {
  app.showDialog(new Moving(app));
}
