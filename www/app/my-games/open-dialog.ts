// Opening files and pasted text. What cannot be read is named, and the game on the board stays.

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

/** A record may quote hand-ins in its comments. In a chat's log, some stand outside any record. */
async function hasHandIns(source: File | string, text: string): Promise<boolean> {
  const count = countHandIns(text);
  const record = count > 0 ? await readRecord(source).catch(() => undefined) : undefined;
  const quoted = countHandIns(record?.toSgf() ?? "");
  record?.dispose();
  return count > quoted;
}

export async function openSource(app: App, source: File | string): Promise<void> {
  app.notices.dismiss(NOTICE);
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
    await openOne(app, source);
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
      return html`${filePicker(say.choose, "file", (files) => openFiles(app, files))}
        <p class="quiet">${say.formats}</p>
        <label class="field"><span>${say.paste}</span>
          <textarea class="code" rows="6" spellcheck="false" @input=${onText(setText)}></textarea>
        </label>
        ${button(say.openText, () => void openSource(app, text), { isDisabled: !text.trim() })}`;
    },
  });
}
