// From a link in the address to a game in the library.

import { asFailure, failure } from "../../api/errors.ts";
import { loadExercises } from "../../api/exercise.ts";
import { commit, type ReadonlyGame } from "../../api/game.ts";
import { loadMatches } from "../../api/live.ts";
import { ProblemController } from "../../element/host.ts";
import { mendFirstReleasesMarks } from "../../generated/exercise.js";
import { GameDocument } from "../library/document.ts";
import { kindOf } from "../library/entry.ts";
import { documentOf } from "../library/games.ts";
import { keepOnce } from "../library/once.ts";
import { pagesIn } from "../sets/pages.ts";
import { readLink } from "../share/links.ts";
import type { App } from "../shell/app.ts";
import type { NoticeCode } from "../shell/notices.ts";
import type { Screen } from "../shell/screen.ts";

const NOTICE = "link";

/** A game by link. `old` is what a link of version 1 held. */
async function receive(
  app: App,
  fragment: string,
  old?: { game: ReadonlyGame; id?: string },
): Promise<void> {
  const [{ linkOfRecord, receiveLink }, { readMatchLink }] = await Promise.all([
    import("../live/receiving.ts"),
    import("../live/match-link.ts"),
    loadMatches(),
    app.library.get("game"),
  ]).catch((cause: unknown) =>
    Promise.reject(failure("wasm-failed", "a part did not load", cause)),
  );
  // In the first release's links, Undo shows only in the current move.
  if (old && !old.game.info.result) {
    commit(old.game, (core) => core.standHere());
  }
  const link = old ? linkOfRecord(old.game, old.id) : await readMatchLink(fragment);
  const { document, merged } = await receiveLink(app.library, link);
  // The sender's moves must not give way to another tab's.
  app.library.save(document);
  app.library.put(document);
  history.replaceState(null, "", "#play");
  if (merged === "older" || merged === "contradicts") {
    const openApart = {
      label: () => app.words.library.link.openApart,
      take: () => app.open(documentOf(link.match.sgf(), "review")),
    };
    app.notices.tell(
      NOTICE,
      () => app.words.library.link[merged],
      merged === "contradicts" ? openApart : undefined,
    );
  }
}

/** The address becomes that of the game's screen, for the next reload. A problem is its own screen. */
export async function followLink(app: App, fragment: string): Promise<Screen | undefined> {
  app.notices.dismissAboutGame();
  scrollTo(0, 0);
  try {
    if (fragment.startsWith("sgf2.")) {
      await receive(app, fragment);
      return undefined;
    }
    const { game, screen, id } = await readLink(fragment);
    if (screen === "play") {
      await receive(app, fragment, { game, id });
      return undefined;
    }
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
    // It opens as it was sent, so a copy that was edited here is not its entry.
    const document = new GameDocument([game], screen);
    await keepOnce(app.library, document);
    app.library.put(document);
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
