// The links that a match gives out.

import { html } from "lit-html";
import { prepareLive, watchAddress } from "../../element/host.ts";
import { button, type Piece } from "../../ui/controls.ts";
import type { Dialog } from "../../ui/dialog.ts";
import type { GameDocument } from "../library/document.ts";
import { forOthers } from "../share/links.ts";
import { SharedLink } from "../share/shared-link.ts";
import type { App } from "../shell/app.ts";
import { linkToOpponent } from "./sending.ts";

/** After a seat's address, it says that the link may reach others than the player who is meant. */
export const INVITATION_MARK = "/join";

type Purpose = "invite" | "watch" | "seat" | "play";

function linkDialog(
  app: App,
  purpose: Purpose,
  address: string | Promise<string>,
  more?: () => Piece,
): Dialog {
  const link = new SharedLink(app, typeof address === "string" ? forOthers(address) : address);
  return {
    title: () => app.words.friend.links[purpose].title,
    content() {
      return html`<p>${app.words.friend.links[purpose].about}</p>${link.warning()}${link.field()}${link.code()}${more?.()}`;
    },
  };
}

export function showInvitation(app: App, address: string): void {
  app.showDialog(linkDialog(app, "invite", address + INVITATION_MARK));
}

export function showSeat(app: App, address: string): void {
  app.showDialog(linkDialog(app, "seat", address));
}

export function showWatchLink(app: App, address: string): void {
  app.showDialog(linkDialog(app, "watch", watchAddress(address)));
}

export async function showLinkToOpponent(
  app: App,
  document: GameDocument,
  shareRecord: () => void,
): Promise<void> {
  await prepareLive(app.language);
  const address = linkToOpponent(app.library, document);
  app.board.update();
  const record = (): Piece => button(app.words.friend.shareRecord, shareRecord, { isQuiet: true });
  app.showDialog(linkDialog(app, "play", address, record));
}
