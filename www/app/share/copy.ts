import { html } from "lit-html";
import type { Piece } from "../../ui/controls.ts";
import type { App } from "../shell/app.ts";

/** Copies the text of the dialog's read-only field, and says how that went. */
export class Copier {
  #outcome: "copied" | "copyByHand" | undefined;

  constructor(private readonly app: App) {}

  async copy(): Promise<void> {
    const field = document.querySelector<HTMLInputElement>("dialog [readonly]");
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(field?.value ?? "");
    } catch {
      // A page on plain HTTP, as in a classroom, has only the older way.
      field?.select();
      isCopied = document.execCommand("copy");
    }
    this.#outcome = isCopied ? "copied" : "copyByHand";
    this.app.update();
  }

  forget(): void {
    this.#outcome = undefined;
  }

  status(): Piece {
    const sentence = this.#outcome && this.app.words.share[this.#outcome];
    return html`<p class="copy-status quiet" role="status">${sentence}</p>`;
  }
}
