// What Play adds to a game by link: when to send one, and which colour is played here.

import { html } from "lit-html";
import { opposite } from "../../api/colors.ts";
import { adopt, coreOf } from "../../api/game.ts";
import type { Part } from "../../element/host.ts";
import { button, row, when } from "../../ui/controls.ts";
import { GameDocument } from "../library/document.ts";
import { shareButton } from "../shell/actions.ts";
import type { App } from "../shell/app.ts";
import { Correspondence } from "./correspondence.ts";
import { makeLinkGame } from "./starting.ts";
import type { Transport } from "./transport.ts";

export function byLink(app: App, document: GameDocument): Transport {
  const seat = document.link?.color ?? "black";
  const table = new Correspondence(app.library, document, seat);

  /** Whether the other is to act next, and so needs a link. */
  const isTheirs = (): boolean => {
    const { phase, turn } = app.board.view;
    const { offer, players, latest } = table.standing;
    const whose = {
      playing: (offer ? opposite(offer.by) : turn) !== seat,
      counting: players[seat].accepts,
      over: latest?.by === seat,
    };
    return whose[phase];
  };
  const prompt = (): Part => {
    const say = app.words.friend.byLink;
    if (table.isShared) {
      return isTheirs() && !table.isOver && say.awaitReply;
    }
    return isTheirs() && (table.isOver ? say.sendEnding : say.send);
  };
  const changeSeat = (): void => {
    document.link = { ...document.link, color: opposite(seat) };
    app.library.save(document);
    app.refresh();
  };
  const playBoth = (): void => app.open(new GameDocument([adopt(app.board.core.playOn())], "play"));
  const rematch = async (): Promise<void> => {
    const record = adopt(coreOf(document.game).rematch()).toSgf();
    const isEven = document.game.info.handicap === 0;
    app.open(await makeLinkGame(app, { record }, isEven ? opposite(seat) : seat));
  };
  return {
    table,
    options: {
      prompt,
      rematch: () => rematch,
      withdraw: () => (table.mayWithdraw ? () => table.withdraw() : undefined),
    },
    controls() {
      const isToSend = isTheirs() && !table.isShared;
      const share = shareButton(app, { isPrimary: isToSend });
      if (table.isOver) {
        return isToSend ? row([share]) : undefined;
      }
      const note = html`<p class="quiet">${app.words.friend.byLink.youPlay[seat]}</p>`;
      return row([note, share]);
    },
    actions() {
      const say = app.words.friend.byLink;
      return html`${when(document.match?.isSeatGuessed, () => button(say.iPlay[opposite(seat)], changeSeat))}
        ${when(!table.isOver, () => button(say.playBoth, playBoth))}`;
    },
  };
}
