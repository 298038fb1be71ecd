import "./name-form.css";
import { html } from "lit-html";
import type { Piece } from "../../ui/controls.ts";
import { LONGEST_NAME, tidyName } from "../sets/hand-in.ts";

interface Form {
  label: string;
  action: string;
  value?: string;
  isMain?: boolean;
  /** Resolving with `true` empties the field, for the next name. */
  take(name: string): unknown;
}

/** One field, and the button that takes what is in it. */
export function nameForm({ label, action, value = "", isMain = false, take }: Form): Piece {
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const name = tidyName(`${new FormData(form).get("name")}`);
    if (name && !form.ariaBusy) {
      form.ariaBusy = "true";
      if ((await take(name)) === true) {
        form.reset();
      }
      form.ariaBusy = null;
    }
  };
  return html`<form class="one-line" @submit=${submit}>
    <label class="field"><span>${label}</span>
      <input name="name" required pattern=".*\\S.*" maxlength=${LONGEST_NAME} autocomplete="off" autocorrect="off" spellcheck="false" value=${value} ?autofocus=${isMain}>
    </label>
    <button class=${isMain ? "primary" : ""}>${action}</button>
  </form>`;
}
