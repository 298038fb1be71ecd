// The two links of a board that is shared live.

import { html } from "lit-html";
import { type BoardRoom, writeAddress } from "../../../element/host.ts";
import { button, choice, type Piece, when } from "../../../ui/controls.ts";
import type { App } from "../../shell/app.ts";
import { forOthers } from "../links.ts";
import { SharedLink } from "../shared-link.ts";

type Purpose = "follow" | "move";

/** With no secret for guests, it can only be followed. */
export function showLinks(app: App, room: BoardRoom, guest: string | undefined): void {
  let purpose: Purpose = "follow";
  const address = (): string =>
    forOthers(writeAddress({ ...room.address, secret: purpose === "move" ? guest : undefined }));
  const link = new SharedLink(app, address());
  const option = (each: Purpose): Piece => {
    const choose = (): void => {
      purpose = each;
      link.replace(address());
    };
    return button(app.words.share.live.links[each], choose, { isPressed: each === purpose });
  };
  app.showDialog({
    title: () => app.words.share.live.title,
    content() {
      const say = app.words.share.live;
      return html`${when(guest, () => choice(say.title, [option("follow"), option("move")]))}
        <p>${say.about[purpose]}</p>
        ${link.warning()}${link.field()}${link.code()}
        <p class="quiet">${say.kept}</p>`;
    },
  });
}
