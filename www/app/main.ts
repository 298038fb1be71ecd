import { loadBoard } from "../api/load-board.ts";
import { strongerNetwork } from "../api/stronger-network.ts";
import { delay, takeRecordKey } from "../element/host.ts";
import { open as play } from "./play/index.ts";
import { stopSecondTaps } from "./shell/double-tap.ts";
import { Shell } from "./shell/shell.ts";

/** The offline copy is fetched only after the first screen has had the connection to itself. */
const OFFLINE_DELAY_MILLISECONDS = 1500;

const app = new Shell({
  play,
  async review(app, path) {
    if ((await app.library.get("game")).match?.hidesEngine) {
      // Review would give what the players have agreed to do without.
      history.replaceState(null, "", "#play");
      app.notices.notify("review-later");
      return play(app, "");
    }
    return (await app.load(import("./review/index.ts"))).open(app, path);
  },
  async learn(app, path) {
    const part = path === "set" ? import("./learn/homework/index.ts") : import("./learn/index.ts");
    return (await app.load(part)).open(app, path);
  },
  teach: async (app, path) => (await app.load(import("./teach/index.ts"))).open(app, path),
});

function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.closest("input, textarea, select, dialog") !== null;
}

function openRecords(data: DataTransfer | null): void {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
  if (files.length > 0 || text.trim()) {
    void app.use(import("./my-games/open-dialog.ts"), (part) =>
      files.length > 0 ? part.openFiles(app, files) : part.openSource(app, text),
    );
  }
}

stopSecondTaps();

// A reload must not take the board away from those who follow it.
if (app.library.tab.text("teaching")) {
  void app.use(import("./class/teacher/teaching.ts"), (part) => part.resumeTeaching(app));
}
if (app.library.tab.text("sharing")) {
  void app.use(import("./share/live/sharing.ts"), (part) => part.resumeSharing(app));
}

// Nothing is lost if these do not load, since the sentence says the same.
for (const name of ["tengen-move", "tengen-solved", "tengen-result"] as const) {
  app.element.addEventListener(name, (event) => {
    import("./shell/moments.ts").then((part) => part.showMoment(app, event)).catch(() => undefined);
  });
}

strongerNetwork.find = async () =>
  app.preferences.network ? (await import("./play/network/choice.ts")).findNetwork(app) : undefined;

// The board is the page, so its record keys work wherever the focus is.
addEventListener("keydown", (event) => {
  const isInField =
    event.composedPath()[0] instanceof HTMLInputElement && event.key.startsWith("Arrow");
  const isFree = !event.defaultPrevented && !isTyping(event) && !isInField;
  if (isFree && app.board.hasGame && takeRecordKey(app.board, event)) {
    event.preventDefault();
  }
});

addEventListener("paste", (event) => {
  if (!isTyping(event)) {
    openRecords(event.clipboardData);
  }
});

addEventListener("dragover", (event) => event.preventDefault());

addEventListener("drop", (event) => {
  if (!isTyping(event) || event.dataTransfer?.files.length) {
    event.preventDefault();
    openRecords(event.dataTransfer);
  }
});

// If these fail, the site still works online, and the next visit tries again.
const settled = loadBoard().then(() => delay(OFFLINE_DELAY_MILLISECONDS));
void Promise.allSettled([
  settled.then(async () => (await import("./shell/offline/index.ts")).keepOffline(app)),
  settled.then(async () => (await import("./library/bin.ts")).tidy(app.library)),
  settled.then(async () => (await import("./live/pressing.ts")).attendToPressingGames(app)),
]);
