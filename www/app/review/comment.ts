import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { App } from "../app.ts";

/** The current node's comment, saved as it is typed. */
export function commentField({ board }: App, placeholder: string): TemplateResult {
  const onInput = (event: Event): void => {
    const { value } = event.target as HTMLTextAreaElement;
    board.edit((core) => core.setComment(value));
  };
  return html`<textarea
    class="comment" rows="4" aria-label=${board.messages.button.comment} placeholder=${placeholder}
    .value=${live(board.shown.comment)} @input=${onInput}
  ></textarea>`;
}
