// The dialog that shares the open game, at its current move.

import { html } from "lit-html";
import type { GameDocument } from "../library/document.ts";
import { refuseIfUnplayable } from "../my-games/unplayable.ts";
import { makeSetLink } from "../sets/link.ts";
import type { App } from "../shell/app.ts";
import { makeLink } from "./links.ts";
import { SharedLink } from "./shared-link.ts";

function showRecord(app: App, open: GameDocument): void {
  const kind = open.screen === "teach" || open.screen === "learn" ? "set" : "review";
  const link = new SharedLink(
    app,
    kind === "set" ? makeSetLink(app, open) : makeLink(open.game, "review"),
  );
  app.showDialog({
    title: () => app.messages.share,
    content() {
      const say = app.words.share;
      return html`<p>${say.about[kind]}</p>
        ${link.warning()}${link.field()}${link.code()}`;
    },
  });
}

/** Whether somebody is to answer. If not, it is shared as a record. */
function isForOpponent({ screen, opponent, link, match, game }: GameDocument): boolean {
  const isForTwo = screen === "play" && !opponent && game.phase !== "over";
  return !match?.address && (isForTwo || link !== undefined);
}

export async function showShare(app: App): Promise<void> {
  const open = app.exportable;
  if (!open || refuseIfUnplayable(app, open.game)) {
    return;
  }
  const watchable = open.game.info.result ? undefined : open.match?.address;
  if (!watchable && !isForOpponent(open)) {
    return showRecord(app, open);
  }
  await app.useHere(import("../live/sharing.ts"), (part) => {
    const { isAlone, invitation } = open.match ?? {};
    const asRecord = (): void => showRecord(app, open);
    if (isAlone && invitation) {
      part.showInvitation(app, invitation);
    } else if (watchable) {
      part.showWatchLink(app, watchable);
    } else {
      part.showLinkToOpponent(app, open, asRecord).catch(asRecord);
    }
  });
}
