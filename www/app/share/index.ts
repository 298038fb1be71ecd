// The dialog that shares the open game, at its current move.

import { html } from "lit-html";
import { adopt, coreOf } from "../../api/game.ts";
import { useOnce } from "../../api/use-once.ts";
import { prepareToSend } from "../library/by-link.ts";
import type { GameDocument } from "../library/document.ts";
import { refuseIfUnplayable } from "../my-games/unplayable.ts";
import { makeSetLink } from "../sets/link.ts";
import type { App } from "../shell/app.ts";
import { makeLink } from "./links.ts";
import { SharedLink } from "./shared-link.ts";

/** Only the moves are sent: what was tried or noted in Review is not for the opponent's eyes. */
function linkToOpponent(app: App, open: GameDocument): SharedLink {
  const id = prepareToSend(open);
  app.library.save(open);
  app.board.update();
  const played = adopt(coreOf(open.game).forOpponent());
  return useOnce(played, (game) => new SharedLink(app, makeLink(game, "play", id)));
}

/** A game that nobody is to answer is shared as a record. */
function screenToOpen({ screen, opponent, link, game }: GameDocument): "play" | "review" | "set" {
  if (screen === "teach" || screen === "learn") {
    return "set";
  }
  const isForTwo = !opponent && (link !== undefined || game.phase !== "over");
  return screen === "play" && isForTwo ? screen : "review";
}

export function showShare(app: App): void {
  const open = app.document;
  if (!open || refuseIfUnplayable(app, open.game)) {
    return;
  }
  const screen = screenToOpen(open);
  const makers = {
    play: () => linkToOpponent(app, open),
    review: () => new SharedLink(app, makeLink(open.game, "review")),
    set: () => new SharedLink(app, makeSetLink(app, open)),
  };
  const link = makers[screen]();
  app.showDialog({
    title: () => app.messages.share,
    content() {
      const say = app.words.share;
      return html`<p>${say.about[screen]}</p>
        ${link.warning()}${link.field()}
        <details><summary>${say.qr}</summary>${link.code()}</details>`;
    },
  });
}
