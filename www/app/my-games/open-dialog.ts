// Opening files and pasted text. What cannot be read is named, and the game on the board stays.

import { html } from "lit-html";
import { button, onText } from "../../ui/controls.ts";
import { filePicker } from "../../ui/file-picker.ts";
import { isBackup } from "../library/backup.ts";
import { hasHandIns } from "../sets/hand-in.ts";
import { showHandIns, textOfLog } from "../sets/receiving.ts";
import { findLink } from "../share/links.ts";
import type { App } from "../shell/app.ts";
import { addFiles, cannotOpen, openRecord } from "./importing.ts";
import { showMyGames } from "./my-games.ts";

const NOTICE = "open";

async function openOne(app: App, source: File | string): Promise<void> {
  try {
    await openRecord(app, source, NOTICE);
  } catch (thrown) {
    app.showDialog(undefined);
    app.notices.tell(
      NOTICE,
      cannotOpen(app, typeof source === "string" ? "" : source.name, thrown),
    );
  }
}

/** One record opens on the board. Several, or a backup, go to My games. */
export async function openFiles(app: App, files: File[]): Promise<void> {
  app.notices.dismiss(NOTICE);
  const [first] = files;
  const log = first && files.length === 1 ? await textOfLog(first) : "";
  if (hasHandIns(log)) {
    await showHandIns(app, log);
  } else if (first && files.length === 1 && !(await isBackup(first))) {
    await openOne(app, first);
  } else {
    showMyGames(app, addFiles(app, files));
  }
}

export async function openText(app: App, text: string): Promise<void> {
  app.notices.dismiss(NOTICE);
  const link = findLink(text);
  if (hasHandIns(text)) {
    await showHandIns(app, text);
  } else if (link) {
    app.showDialog(undefined);
    app.go(link);
  } else {
    await openOne(app, text);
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
      return html`${filePicker(say.choose, "file", (files) => openFiles(app, files))}
        <p class="quiet">${say.formats}</p>
        <label class="field"><span>${say.paste}</span>
          <textarea class="code" rows="6" spellcheck="false" @input=${onText(setText)}></textarea>
        </label>
        ${button(say.openText, () => void openText(app, text), { isDisabled: !text.trim() })}`;
    },
  });
}
