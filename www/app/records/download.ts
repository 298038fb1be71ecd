import type { App } from "../app.ts";
import type { GameDocument } from "../document.ts";

/** Long enough for a browser to begin the download. */
const KEEP_MILLISECONDS = 60_000;
const LONGEST_NAME = 80;

export function download(content: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}

/** A name for a file, without its ending. */
export function fileName({ name, game }: GameDocument): string {
  const { black, white } = game.info;
  const players = [black, white].filter(Boolean).join(" - ");
  const today = new Date().toISOString().slice(0, "yyyy-mm-dd".length);
  const stem = name.replace(/\.\w{1,4}$/, "") || players || `tengen-${today}`;
  return stem.replace(/[\\/:*?"<>|]/g, "_").slice(0, LONGEST_NAME);
}

export function downloadSgf(app: App): void {
  const open = app.place?.document;
  if (open) {
    download(new Blob([open.toSgf()], { type: "application/x-go-sgf" }), `${fileName(open)}.sgf`);
    app.showDialog(undefined);
  }
}
