import { html } from "lit-html";
import type { Piece } from "./controls.ts";
import "./file-picker.css";

export function filePicker(
  label: string,
  look: string,
  take: (files: File[]) => unknown,
  takesSeveral = true,
): Piece {
  const onChange = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // The same file can then be chosen again.
    input.value = "";
    if (files.length > 0) {
      take(files);
    }
  };
  return html`<label class=${look}>${label}<input class="unseen" type="file" ?multiple=${takesSeveral} @change=${onChange}></label>`;
}
