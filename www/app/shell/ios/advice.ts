// Safari deletes a site's storage after seven days without a visit. An app on the Home Screen is
// spared, but starts empty. This says so when it matters.

import "./advice.css";
import type { Entry } from "../../library/entry.ts";
import { isSubstantial } from "../../library/index.ts";
import { readSolved } from "../../library/progress/solved.ts";
import type { App, Companion } from "../app.ts";
import { placeOnIos } from "./device.ts";
import { showMoving } from "./moving.ts";

function tell(app: App): void {
  const place = placeOnIos();
  app.notices.tell("ios", () => app.words.ios[place].notice, {
    label: () => app.words.ios[place].offer,
    take: () => showMoving(app),
  });
}

async function hasGame({ library }: App, isWanted: (entry: Entry) => boolean): Promise<boolean> {
  return (await library.games.read((tables) => tables.latest("game", isWanted))) !== undefined;
}

async function isEmpty(app: App): Promise<boolean> {
  const { hasHistory, progress } = app.library;
  const hasProgress = hasHistory || readSolved(progress).size > 0;
  return !hasProgress && !(await hasGame(app, ({ isDraft }) => !isDraft));
}

/** It speaks once, and waits for a pause: a finished game, a page with no board, or the next visit. */
async function warnInSafari(app: App): Promise<void> {
  const hasPlayed = await hasGame(app, (entry) => entry.screen === "play" && isSubstantial(entry));
  const warn = (): void => {
    app.companions.delete(waiting);
    app.prefer({ knowsOfHomeScreen: true });
    tell(app);
  };
  const waiting: Companion = {
    onChange() {
      const isPause = !app.board.hasGame || app.document?.game.phase === "over";
      if (isPause && (hasPlayed || app.library.hasWorkToKeep) && !app.preferences.isPupil) {
        warn();
      }
    },
    slots: () => undefined,
  };
  if (hasPlayed && !app.document?.match?.address) {
    warn();
  } else {
    app.companions.add(waiting);
    app.update();
  }
}

export async function adviseOnStorage(app: App): Promise<void> {
  const { isPupil, knowsOfHomeScreen } = app.preferences;
  if (isPupil) {
    return;
  }
  if (placeOnIos() === "homeScreen") {
    if (await isEmpty(app)) {
      tell(app);
    }
  } else if (!knowsOfHomeScreen) {
    await warnInSafari(app);
  }
}
