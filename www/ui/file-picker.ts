import { html } from "lit-html";
import { button, type Piece } from "./controls.ts";
import "./file-picker.css";

type Take = (files: File[]) => unknown;

function onFiles(take: Take): (event: Event) => void {
  return (event) => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // The same file can then be chosen again.
    input.value = "";
    if (files.length > 0) {
      take(files);
    }
  };
}

/** It takes a file of any name, since a phone greys out the endings that it does not know. */
export function filePicker(label: string, look: string, take: Take, takesSeveral = true): Piece {
  return html`<label class=${look}>${label}<input class="unseen" type="file" ?multiple=${takesSeveral} @change=${onFiles(take)}></label>`;
}

/** A picker for a bar, with a symbol over its label. `id` is its own on the page. */
export function fileTool(id: string, label: string, symbol: Piece, take: Take): Piece {
  const open = (): void => document.getElementById(id)?.click();
  return html`${button(label, open, { symbol })}<input id=${id} type="file" multiple hidden @change=${onFiles(take)}>`;
}
