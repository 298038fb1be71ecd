// The dialog that shares the open game, at its current move.

import { html } from "lit-html";
import { adopt, coreOf } from "../../api/game.ts";
import type { App } from "../app.ts";
import type { GameDocument } from "../document.ts";
import { prepareToSend } from "../library/by-link.ts";
import { makeLink } from "../links.ts";
import { refuseIfUnplayable } from "../records/unplayable.ts";
import { makeSetLink } from "../sets/link.ts";
import { useOnce } from "../use-once.ts";
import { SharedLink } from "./link.ts";
import { shareMessages } from "./messages.ts";

/** Only the moves are sent: what was tried or noted in Review is not for the opponent's eyes. */
function linkToOpponent(app: App, open: GameDocument): SharedLink {
  const id = prepareToSend(open);
  app.library.save(open);
  app.board.update();
  const played = adopt(coreOf(open.game).forOpponent());
  return useOnce(played, (game) => new SharedLink(app, makeLink(game, "play", id)));
}

/** A game that nobody is to answer is shared as a record. */
function placeToOpen({ place, opponent, link, game }: GameDocument): "play" | "review" | "set" {
  if (place === "teach" || place === "learn") {
    return "set";
  }
  const isForTwo = !opponent && (link !== undefined || game.phase !== "over");
  return place === "play" && isForTwo ? place : "review";
}

export function showShare(app: App): void {
  const open = app.document;
  if (!open || refuseIfUnplayable(app, open.game)) {
    return;
  }
  const place = placeToOpen(open);
  const makers = {
    play: () => linkToOpponent(app, open),
    review: () => new SharedLink(app, makeLink(open.game, "review")),
    set: () => new SharedLink(app, makeSetLink(app, open)),
  };
  const link = makers[place]();
  app.showDialog({
    title: () => app.messages.share,
    content() {
      const say = shareMessages(app);
      return html`<p>${say.about[place]}</p>
        ${link.warning()}${link.field()}
        <details><summary>${say.qr}</summary>${link.code()}</details>`;
    },
  });
}
