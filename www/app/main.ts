import "../element/index.ts";
import { takeRecordKey } from "../element/keyboard.ts";
import { App } from "./app.ts";

const app = new App();

function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.closest("input, textarea, select, dialog") !== null;
}

function openRecord(data: DataTransfer | null): void {
  const [file, text] = [data?.files[0], data?.getData("text/plain")];
  if (file || text?.trim()) {
    void app.use(import("./records/opening.ts"), (part) =>
      part.openRecord(app, file ?? text ?? ""),
    );
  }
}

// The board is the page, so its record keys work wherever the focus is.
addEventListener("keydown", (event) => {
  const isInField =
    event.composedPath()[0] instanceof HTMLInputElement && event.key.startsWith("Arrow");
  const isFree = !event.defaultPrevented && !isTyping(event) && !isInField && !app.board.guide;
  if (isFree && app.board.hasGame && takeRecordKey(app.board, event)) {
    event.preventDefault();
  }
});

addEventListener("paste", (event) => {
  if (!isTyping(event)) {
    openRecord(event.clipboardData);
  }
});

addEventListener("dragover", (event) => event.preventDefault());

addEventListener("drop", (event) => {
  if (!isTyping(event) || event.dataTransfer?.files.length) {
    event.preventDefault();
    openRecord(event.dataTransfer);
  }
});

app.start();
