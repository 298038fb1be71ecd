import type { GameDocument } from "../library/document.ts";
import { setFile } from "../sets/file.ts";
import type { App } from "../shell/app.ts";

/** Long enough for a browser to begin the download. */
const KEEP_MILLISECONDS = 60_000;
const LONGEST_NAME = 80;

export function download(content: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}

export function today(): string {
  return new Date().toISOString().slice(0, "yyyy-mm-dd".length);
}

/** A name for a file, without its ending. */
export function fileName({ name, game }: GameDocument): string {
  const { black, white } = game.info;
  const players = [black, white].filter(Boolean).join(" - ");
  const stem = name.replace(/\.[a-z]{3}$/i, "") || players || `tengen-${today()}`;
  return asFileName(stem);
}

export function asFileName(text: string): string {
  return text.replace(/[\\/:*?"<>|]/g, "_").slice(0, LONGEST_NAME);
}

export function downloadSgf(app: App, reader: "teacher" | "pupil" = "teacher"): void {
  const open = app.document;
  if (open) {
    const sgf = open.screen === "teach" ? setFile(app, open, reader) : open.toSgf();
    download(new Blob([sgf], { type: "application/x-go-sgf" }), `${fileName(open)}.sgf`);
    app.showDialog(undefined);
  }
}
