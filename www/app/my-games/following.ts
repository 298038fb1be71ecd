// From a link in the address to a game in the library.

import { asFailure } from "../../api/errors.ts";
import { loadExercises } from "../../api/exercise.ts";
import { commit, type ReadonlyGame } from "../../api/game.ts";
import { ProblemController } from "../../element/host.ts";
import { mendFirstReleasesMarks } from "../../generated/exercise.js";
import { received, receiveGame } from "../library/by-link.ts";
import { GameDocument } from "../library/document.ts";
import { kindOf } from "../library/entry.ts";
import { keepOnce } from "../library/once.ts";
import { pagesIn } from "../sets/pages.ts";
import { readLink } from "../share/links.ts";
import type { App } from "../shell/app.ts";
import type { NoticeCode } from "../shell/notices.ts";
import type { Screen } from "../shell/screen.ts";

const NOTICE = "link";

async function receive(
  app: App,
  game: ReadonlyGame,
  id: string | undefined,
): Promise<GameDocument> {
  // In the first release's links, Undo shows only in the current move.
  if (!game.info.result) {
    commit(game, (core) => core.standHere());
  }
  const { document, notice } = await receiveGame(app.library.games, game, id);
  // The sender's moves must not give way to another tab's.
  app.library.save(document);
  // With no id, another game that starts alike looks like an older link.
  const openApart = {
    label: () => app.words.library.link.openApart,
    take: () => app.open(received(game, undefined)),
  };
  if (notice) {
    const offer = notice === "older" && !id ? openApart : undefined;
    app.notices.tell(NOTICE, () => app.words.library.link[notice], offer);
  }
  return document;
}

/** It opens as it was sent, so a copy that was edited here is not its entry. */
async function keep({ library }: App, document: GameDocument): Promise<GameDocument> {
  await keepOnce(library, document);
  return document;
}

/** The address becomes that of the game's screen, for the next reload. A problem is its own screen. */
export async function followLink(app: App, fragment: string): Promise<Screen | undefined> {
  app.notices.dismissAboutGame();
  scrollTo(0, 0);
  try {
    const { game, screen, id } = await readLink(fragment);
    if (screen === "problem") {
      await loadExercises();
      const [problem] = pagesIn(mendFirstReleasesMarks(game.toSgf()));
      return {
        name: "learn",
        attributes: () => ({ overlays: "groups" }),
        enter: () => app.show(problem, new ProblemController(app.board)),
      };
    }
    await app.library.get(kindOf(screen));
    const arriving =
      screen === "play" ? receive(app, game, id) : keep(app, new GameDocument([game], screen));
    app.library.put(await arriving);
    history.replaceState(null, "", `#${screen}`);
  } catch (thrown) {
    const code = asFailure(thrown, "link-cut-off").code as NoticeCode | "wasm-failed";
    if (code === "wasm-failed") {
      // The link is sound, and stays in the address for another try.
      throw thrown;
    }
    app.notices.tell(NOTICE, () => app.messages.notice[code]);
    history.replaceState(null, "", "#");
  }
  return undefined;
}
