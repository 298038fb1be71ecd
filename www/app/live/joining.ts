// From the address of a live game to its screen: a seat's, or a watcher's.

import { html } from "lit-html";
import { asFailure, failure } from "../../api/errors.ts";
import { adopt } from "../../api/game.ts";
import {
  controllerAt,
  coreFrom,
  prepareLive,
  Room,
  readAddress,
  watchAddress,
} from "../../element/host.ts";
import { button } from "../../ui/controls.ts";
import { GameDocument } from "../library/document.ts";
import { keepOnce } from "../library/once.ts";
import { newGameButton, shareButton } from "../shell/actions.ts";
import type { App } from "../shell/app.ts";
import type { Notice } from "../shell/notices.ts";
import type { Screen } from "../shell/screen.ts";
import { faultScreen } from "./fault.ts";
import { goToGame, wayToRematch } from "./going.ts";
import { detailsOfRoom, newSeat, openSeat, ownSeats } from "./rooms.ts";
import { matchScreen } from "./screen.ts";
import { serverOfSite } from "./server.ts";
import { INVITATION_MARK } from "./sharing.ts";

function watchScreen(app: App, room: Room): Screen {
  const review = async (): Promise<void> => {
    const document = new GameDocument([adopt(coreFrom(room.confirmedSgf))], "review");
    await keepOnce(app.library, document);
    app.open(document);
  };
  const controller = controllerAt(app.board, room, {
    reviewButton: () => button(app.words.friend.review, review, { isPrimary: true }),
    rematch: () => wayToRematch(app, room),
  });
  let copy: { sgf: string; document: GameDocument } | undefined;
  return {
    name: "play",
    watched() {
      if (copy?.sgf !== room.sgf) {
        const document = new GameDocument([adopt(coreFrom(room.sgf))], "play");
        document.match = detailsOfRoom(room);
        copy = { sgf: room.sgf, document };
      }
      return copy.document;
    },
    enter: () => app.show(adopt(coreFrom(room.sgf)), controller),
    slots: () =>
      html`<span slot="actions" class="actions">${shareButton(app)}${newGameButton(app)}</span>`,
  };
}

/** Where an address leads, and why that may not be what its reader expects. */
interface Place {
  found: GameDocument | Room;
  notice?: Notice;
}

function goTo(app: App, label: "toOwnSeat" | "itIsMine", address: string): Notice["offer"] {
  return {
    label: () => app.words.friend.arrival[label],
    take: () => goToGame(app, address),
  };
}

/** A seat's link takes the seat. An invitation does so only once, and never for the one who made it. */
async function placeOf(app: App, server: string | undefined, fragment: string): Promise<Place> {
  const { library } = app;
  const { secret } = readAddress(fragment);
  const isInvitation = secret !== undefined && fragment.includes(secret + INVITATION_MARK);
  const seats = await ownSeats(library, fragment);
  const known = seats.find(({ match }) => readAddress(match?.address ?? "").secret === secret);
  const own = known ?? (isInvitation ? seats[0] : undefined);
  const document = own && (await openSeat(library, own));
  if (document) {
    const sentence = (): string => app.words.friend.arrival.ownInvitation;
    return { found: document, notice: known ? undefined : { sentence } };
  }
  if (!server) {
    throw failure("no-server", "this copy has no server");
  }
  const room = await Room.enter(server + fragment);
  if (!room.seat) {
    const address = room.isOver ? undefined : seats[0]?.match?.address;
    const sentence = (): string => app.words.friend.arrival.ownGame;
    const notice = address ? { sentence, offer: goTo(app, "toOwnSeat", address) } : undefined;
    return { found: room, notice };
  }
  if (isInvitation && room.standing.players[room.seat].isSeated) {
    const sentence = (): string => app.words.friend.arrival.taken;
    const notice = { sentence, offer: goTo(app, "itIsMine", room.address) };
    return { found: await Room.enter(watchAddress(room.address)), notice };
  }
  return { found: newSeat(room, room.seat) };
}

export async function followAddress(app: App, fragment: string): Promise<Screen> {
  const { library } = app;
  await Promise.all([prepareLive(app.language), library.get("game")]);
  try {
    const { found, notice } = await placeOf(app, serverOfSite(), fragment);
    const isStored = !(found instanceof Room) && (await library.games.add(found));
    // The player may have gone elsewhere meanwhile.
    if (location.hash === fragment) {
      app.notices.dismissAboutGame();
      if (notice) {
        app.notices.tell("link", notice.sentence, notice.offer);
      }
      if (!(found instanceof Room)) {
        found.screen = "play";
        library.put(found);
      }
      // Whoever copies the page's address must not give their seat away. Unstored, it is all they have.
      if (isStored) {
        history.replaceState(null, "", "#play");
      }
    }
    return found instanceof Room ? watchScreen(app, found) : await matchScreen(app, found);
  } catch (thrown) {
    return faultScreen(app, asFailure(thrown, "bad-log").code);
  }
}
