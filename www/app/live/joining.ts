// From the address of a live game to its screen: a seat's, or a watcher's.

import { html } from "lit-html";
import { asFailure } from "../../api/errors.ts";
import { adopt } from "../../api/game.ts";
import { controllerAt, coreFrom, delay, prepareLive, Room } from "../../element/host.ts";
import { liveWords } from "../../messages/live.ts";
import { button, row, when } from "../../ui/controls.ts";
import { GameDocument } from "../library/document.ts";
import { keepOnce } from "../library/once.ts";
import { newGameButton } from "../shell/actions.ts";
import type { App } from "../shell/app.ts";
import type { Screen } from "../shell/screen.ts";
import { knownSeat, newSeat } from "./rooms.ts";
import { matchScreen } from "./screen.ts";
import { serverOfSite } from "./server.ts";
import { showWatchLink } from "./sharing.ts";

const RETRY_MILLISECONDS = 3000;

function watchScreen(app: App, room: Room): Screen {
  const review = async (): Promise<void> => {
    const document = new GameDocument([adopt(coreFrom(room.confirmedSgf))], "review");
    await keepOnce(app.library, document);
    app.open(document);
  };
  const controller = controllerAt(app.board, room, {
    reviewButton: () => button(app.words.friend.review, review, { isPrimary: true }),
    rematch() {
      const { next } = room;
      return next ? () => app.go(new URL(next).hash.slice(1)) : undefined;
    },
  });
  return {
    name: "play",
    enter: () => app.show(adopt(coreFrom(room.sgf)), controller),
    slots: () =>
      html`<span slot="actions" class="actions">${button(app.messages.share, () => showWatchLink(app, room.address))}${newGameButton(app)}</span>`,
  };
}

/** The address stays, so that trying again is all that it takes. */
function faultScreen(app: App, code: string): Screen {
  const isPassing = code === "unreachable" || code === "busy";
  return {
    name: "play",
    enter(signal) {
      if (isPassing) {
        void delay(RETRY_MILLISECONDS).then(() => signal.aborted || app.refresh());
      }
    },
    page() {
      const sentence =
        code === "no-server" ? app.words.friend.cannotOpen : liveWords(app.language).fault(code);
      const again = button(app.board.messages.button.tryAgain, () => app.refresh(), {
        isPrimary: true,
      });
      return html`<div class="stack no-game"><p role="alert">${sentence}</p>
        ${row([when(isPassing, () => again), button(app.words.friend.toBoard, () => app.go("play"))])}
      </div>`;
    },
  };
}

export async function followAddress(app: App, fragment: string): Promise<Screen> {
  const { library } = app;
  const server = serverOfSite();
  await Promise.all([prepareLive(app.language), library.get("game")]);
  if (!server) {
    return faultScreen(app, "no-server");
  }
  try {
    let document = await knownSeat(library, server + fragment);
    if (!document) {
      const room = await Room.enter(server + fragment);
      if (!room.seat) {
        return watchScreen(app, room);
      }
      document = newSeat(room, room.seat);
    }
    const isStored = await library.games.add(document);
    // The player may have gone elsewhere meanwhile.
    if (location.hash === fragment) {
      document.screen = "play";
      app.notices.dismissAboutGame();
      library.put(document);
      // Whoever copies the page's address must not give their seat away. Unstored, it is all they have.
      if (isStored) {
        history.replaceState(null, "", "#play");
      }
    }
    return await matchScreen(app, document);
  } catch (thrown) {
    return faultScreen(app, asFailure(thrown, "bad-log").code);
  }
}
