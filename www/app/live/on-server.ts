// What Play adds to a game on a server: the invitation, a name, and the way to another device.

import { html } from "lit-html";
import type { Room } from "../../element/host.ts";
import { button, type Piece, row, when } from "../../ui/controls.ts";
import type { GameDocument } from "../library/document.ts";
import { LONGEST_NAME } from "../play/new-game/friend-fields.ts";
import type { App } from "../shell/app.ts";
import { leaveSeat, returnToSeat } from "./absence.ts";
import { wayToRematch } from "./going.ts";
import { keepRoom } from "./rooms.ts";
import { showInvitation, showSeat } from "./sharing.ts";
import type { Transport } from "./transport.ts";

/** The name that was used last is only offered, since the link may be a stranger's. */
function nameForm(app: App, room: Room, slot = ""): Piece {
  const say = app.words.friend;
  const give = (event: Event): void => {
    event.preventDefault();
    const name = `${new FormData(event.currentTarget as HTMLFormElement).get("name")}`.trim();
    if (name && room.act({ kind: "sit", name })) {
      app.prefer({ name });
    }
  };
  // Whoever types a name and then plays a stone has given it too.
  return html`<form slot=${slot} class="field own-name" @submit=${give} @change=${give}>
    <input name="name" maxlength=${LONGEST_NAME} autocomplete="off" aria-label=${say.name} placeholder=${say.name} value=${app.preferences.name}>
    <button>${say.giveName}</button>
  </form>`;
}

/** What the friend who was invited has not chosen. Komi stands in White's row. */
function terms(app: App, { game }: GameDocument, { standing }: Room): Piece {
  const { friend: say, records } = app.words;
  const { captureTarget } = app.board.view;
  const facts = [
    captureTarget
      ? app.board.messages.move.captureGoal(captureTarget)
      : say.terms.rules(records.rules[game.info.rules]),
    standing.control && say.terms.clock(standing.control),
    standing.hasHints && say.terms.hints,
  ];
  return html`<p class="quiet">${app.board.join(facts)}</p>`;
}

export function onServer(app: App, document: GameDocument, room: Room): Transport {
  const invite = (): void => showInvitation(app, document.match?.invitation ?? "");
  const isInviting = (): boolean => Boolean(document.match?.isAlone && document.match.invitation);
  const keepAsRecord = (): void => {
    Object.assign(document, { match: undefined, link: undefined });
    app.library.save(document);
    app.go("review");
  };
  const isNameless = (): boolean =>
    room.seat !== undefined && !room.standing.players[room.seat].name && !room.isOver;
  const isEarly = (): boolean => app.board.view.moveNumber < 2;
  return {
    table: room,
    options: {
      rematch: () => wayToRematch(app, room),
    },
    enter(signal) {
      let wasInviting = isInviting();
      returnToSeat(document.id);
      signal.addEventListener("abort", () => leaveSeat(app, document.id, room));
      keepRoom(app.library, document, room, signal);
      room.onChange(() => {
        // The friend has come, and the board is what matters.
        if (wasInviting && !isInviting()) {
          app.showDialog(undefined);
        }
        wasInviting = isInviting();
        if (room.isOver) {
          void app.library.askToKeep();
        }
      }, signal);
      if (document.isChosen && isInviting()) {
        document.isChosen = false;
        invite();
      }
    },
    controls() {
      const say = app.words.friend;
      if (room.isOver) {
        return undefined;
      }
      if (room.isClosed) {
        return row([button(say.keepAsRecord, keepAsRecord, { isPrimary: true })]);
      }
      if (isInviting()) {
        return row([button(say.invite, invite, { isPrimary: true })]);
      }
      return isEarly()
        ? html`${terms(app, document, room)}${when(isNameless(), () => nameForm(app, room))}`
        : undefined;
    },
    actions:
      () => html`${when(!room.isOver, () => button(app.words.friend.moveSeat, () => showSeat(app, room.address)))}
      ${when(document.match?.invitation && !isInviting(), () => button(app.words.friend.invite, invite))}`,
    settings: () => when(isNameless() && !isEarly(), () => nameForm(app, room, "settings")),
  };
}
