import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { button, onText } from "../../ui/controls.ts";
import type { App } from "../shell/app.ts";

/** A text field lays out all of its text at every step, which takes long past this length. */
const LONGEST_OPEN_COMMENT = 10_000;

/** The node whose comment is being edited, whatever its length. */
let edited: { game: unknown; node: number } | undefined;

/** The current node's comment, saved as it is typed. */
export function commentField(app: App, placeholder: string): TemplateResult {
  const { board } = app;
  const [{ game }, { node }] = [board, board.view.place];
  const text = game.comment;
  const isWhole =
    text.length <= LONGEST_OPEN_COMMENT || (edited?.game === game && edited.node === node);
  const open = (): void => {
    edited = { game, node };
    app.update();
  };
  const onInput = onText((typed) => {
    open();
    board.edit((core) => core.setComment(typed));
  });
  return html`<textarea
    class="comment" rows="4" aria-label=${board.messages.button.comment} placeholder=${placeholder}
    .value=${live(isWhole ? text : `${text.slice(0, LONGEST_OPEN_COMMENT)}…`)} ?readonly=${!isWhole} @input=${onInput}
  ></textarea>${isWhole ? undefined : button(app.messages.wholeComment, open)}`;
}
