/** Long enough for a browser to begin the download. */
const KEEP_MILLISECONDS = 60_000;
const LONGEST_NAME = 80;

export function download(content: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { download: name });
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MILLISECONDS);
}

/** `name` has no ending. */
export function downloadRecord(sgf: string, name: string): void {
  download(new Blob([sgf], { type: "application/x-go-sgf" }), `${name}.sgf`);
}

export function asFileName(text: string): string {
  return text.replace(/[\\/:*?"<>|]/g, "_").slice(0, LONGEST_NAME);
}
