import "../element/index.ts";
import { init } from "../api/init.ts";
import { delay } from "../element/job.ts";
import { takeRecordKey } from "../element/keyboard.ts";
import { App } from "./app.ts";

/** The offline copy is fetched only after the first screen has had the connection to itself. */
const OFFLINE_DELAY_MILLISECONDS = 1500;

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

// If this fails, the site still works online, and the next visit tries again.
init()
  .then(() => delay(OFFLINE_DELAY_MILLISECONDS))
  .then(async () => (await import("./offline/index.ts")).keepOffline())
  .catch(() => undefined);
