import { html } from "lit-html";
import { button } from "../../element/panel/controls.ts";
import type { App } from "../app.ts";
import { recordMessages } from "./messages.ts";
import { openRecord } from "./opening.ts";

export function showOpen(app: App): void {
  let text = "";
  const onFile = (event: Event): void => {
    const file = (event.target as HTMLInputElement).files?.[0];
    if (file) {
      void openRecord(app, file);
    }
  };
  const onText = (event: Event): void => {
    text = (event.target as HTMLTextAreaElement).value;
    app.update();
  };
  app.showDialog({
    title: () => recordMessages(app).open.title,
    content() {
      const say = recordMessages(app).open;
      // The picker takes any file, since phones hide those of a type that they do not know.
      return html`<label class="file">${say.choose}<input class="unseen" type="file" @change=${onFile}></label>
        <p class="quiet">${say.formats}</p>
        <label class="field"><span>${say.paste}</span>
          <textarea class="code" rows="6" spellcheck="false" @input=${onText}></textarea>
        </label>
        ${button(say.openText, () => void openRecord(app, text), { isDisabled: !text.trim() })}`;
    },
  });
}
