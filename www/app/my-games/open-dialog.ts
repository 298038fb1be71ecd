// Opening files and pasted text. What cannot be read is named, and the game on the board stays.

import "./open-dialog.css";
import { html } from "lit-html";
import { button, onText } from "../../ui/controls.ts";
import { filePicker } from "../../ui/file-picker.ts";
import { isBackup } from "../library/backup.ts";
import { countHandIns } from "../sets/hand-in.ts";
import { showHandIns, textOfLog } from "../sets/receiving.ts";
import { findLink } from "../share/links.ts";
import type { App } from "../shell/app.ts";
import { addFiles, cannotOpen, openRecord, readRecord } from "./importing.ts";
import { showMyGames } from "./my-games.ts";

const NOTICE = "open";

/** A record may quote hand-ins in its comments. In a chat's log, some stand outside any record. */
async function hasHandIns(source: File | string, text: string): Promise<boolean> {
  const count = countHandIns(text);
  const record = count > 0 ? await readRecord(source).catch(() => undefined) : undefined;
  const quoted = countHandIns(record?.toSgf() ?? "");
  record?.dispose();
  return count > quoted;
}

async function openAsWhatItIs(app: App, source: File | string): Promise<void> {
  const file = typeof source === "string" ? new File([source], "") : source;
  if (await isBackup(file)) {
    return showMyGames(app, addFiles(app, [file]));
  }
  const text = typeof source === "string" ? source : await textOfLog(source);
  const link = typeof source === "string" && findLink(source);
  if (await hasHandIns(source, text)) {
    await showHandIns(app, text);
  } else if (link) {
    app.showDialog(undefined);
    app.go(link);
  } else {
    await openRecord(app, source, NOTICE);
  }
}

export async function openSource(app: App, source: File | string): Promise<void> {
  app.notices.dismiss(NOTICE);
  try {
    await openAsWhatItIs(app, source);
  } catch (thrown) {
    const name = typeof source === "string" ? "" : source.name;
    app.showDialog(undefined);
    app.notices.tell(NOTICE, cannotOpen(app, name, thrown));
  }
}

/** One record opens on the board. Several, or a backup, go to My games. */
export async function openFiles(app: App, files: File[]): Promise<void> {
  const [first] = files;
  if (first && files.length === 1) {
    await openSource(app, first);
  } else {
    app.notices.dismiss(NOTICE);
    showMyGames(app, addFiles(app, files));
  }
}

export function showOpen(app: App): void {
  let text = "";
  const setText = (typed: string): void => {
    text = typed;
    app.update();
  };
  app.showDialog({
    title: () => app.words.records.open.title,
    content() {
      const say = app.words.records.open;
      const hasText = text.trim() !== "";
      return html`<p>${say.formats} <span class="with-mouse">${say.drop}</span></p>
        ${filePicker(say.choose, hasText ? "picker" : "file", (files) => openFiles(app, files))}
        <label class="field"><span>${say.paste}</span>
          <textarea class="code" rows="4" spellcheck="false" @input=${onText(setText)}></textarea>
        </label>
        ${button(say.openText, () => void openSource(app, text), { isDisabled: !hasText, isPrimary: hasText })}`;
    },
  });
}
