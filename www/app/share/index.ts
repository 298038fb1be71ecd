// The dialog that shares the open game, at its current move.

import { html } from "lit-html";
import type { App } from "../app.ts";
import { refuseIfUnplayable } from "../records/unplayable.ts";
import { SharedLink } from "./link.ts";
import { shareMessages } from "./messages.ts";

export function showShare(app: App): void {
  const open = app.place?.document;
  if (!open || refuseIfUnplayable(app, open.game)) {
    return;
  }
  const link = new SharedLink(app, open.game, open.place);
  app.showDialog({
    title: () => app.messages.share,
    content() {
      const say = shareMessages(app);
      return html`<p>${say.about[open.place]}</p>
        ${link.warning()}${link.field()}
        <details><summary>${say.qr}</summary>${link.code()}</details>`;
    },
  });
}
