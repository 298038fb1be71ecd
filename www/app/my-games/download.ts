import { asFileName, download, downloadRecord } from "../../ui/download.ts";
import type { GameDocument } from "../library/document.ts";
import { setFile } from "../sets/file.ts";
import type { App } from "../shell/app.ts";

function today(): string {
  return new Date().toISOString().slice(0, "yyyy-mm-dd".length);
}

/** A name for a file, without its ending. */
export function fileName({ name, game }: GameDocument): string {
  const { black, white } = game.info;
  const players = [black, white].filter(Boolean).join(" - ");
  const stem = name.replace(/\.[a-z]{3}$/i, "") || players || `tengen-${today()}`;
  return asFileName(stem);
}

export function downloadBackup(file: Blob): void {
  download(file, `tengen-backup-${today()}.json`);
}

export function downloadSgf(app: App, reader: "teacher" | "pupil" = "teacher"): void {
  const open = app.exportable;
  if (open) {
    const sgf = open.screen === "teach" ? setFile(app, open, reader) : open.toSgf();
    downloadRecord(sgf, fileName(open));
    app.showDialog(undefined);
  }
}
