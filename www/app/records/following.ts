// From a link in the address to a game in the library.

import { asFailure } from "../../api/errors.ts";
import { coreOf, type Game } from "../../api/game.ts";
import { ProblemController } from "../../element/host.ts";
import type { App } from "../app.ts";
import { GameDocument } from "../document.ts";
import { received, receiveGame } from "../library/by-link.ts";
import { slotOf } from "../library/index.ts";
import { findKept, keepOnce } from "../library/once.ts";
import { readLink } from "../links.ts";
import type { NoticeCode } from "../notices.ts";
import type { Place } from "../place.ts";
import { libraryMessages } from "./library-messages.ts";

const NOTICE = "link";

async function receive(app: App, game: Game, id: string | undefined): Promise<GameDocument> {
  // In the first release's links, Undo shows only in the current move.
  if (!game.info.result) {
    coreOf(game).standHere();
  }
  const { document, notice } = await receiveGame(app.library.games, game, id);
  await app.library.games.add(document);
  // With no id, another game that starts alike looks like an older link.
  const openApart = {
    label: () => libraryMessages(app).link.openApart,
    take: () => app.open(received(game, undefined)),
  };
  if (notice) {
    const offer = notice === "older" && !id ? openApart : undefined;
    app.notices.tell(NOTICE, () => libraryMessages(app).link[notice], offer);
  }
  return document;
}

/** It opens as it was sent, so a copy that was edited here is not its entry. */
async function keep({ library: { games } }: App, document: GameDocument): Promise<GameDocument> {
  const { entry, isEdited } = findKept(games.listed(), document);
  await keepOnce(games, document, isEdited ? undefined : entry);
  return document;
}

/** The address becomes that of the game's place, for the next reload. A problem is its own place. */
export async function followLink(app: App, fragment: string): Promise<Place | undefined> {
  app.notices.dismissAboutGame();
  scrollTo(0, 0);
  try {
    const { game, place, id } = await readLink(fragment);
    if (place === "problem") {
      return {
        name: "learn",
        attributes: () => ({ overlays: "groups" }),
        enter: () => app.show(game, new ProblemController(app.board)),
      };
    }
    await app.library.get(slotOf(place));
    const arriving =
      place === "play" ? receive(app, game, id) : keep(app, new GameDocument([game], place));
    app.library.put(await arriving);
    history.replaceState(null, "", `#${place}`);
  } catch (thrown) {
    const code = asFailure(thrown, "link-cut-off").code as NoticeCode;
    app.notices.tell(NOTICE, () => app.messages.notice[code]);
    history.replaceState(null, "", "#");
  }
  return undefined;
}
