// Reviews the learner's games one after another, on one core, whatever screen is open.

import * as v from "valibot";
import { coreOf } from "../../../api/game.ts";
import type { Entry } from "../../library/entry.ts";
import { tallyKey } from "../../library/progress/practice.ts";
import { shelfOf } from "../../review/shelf.ts";
import type { App } from "../../shell/app.ts";
import { forgetDeletedGames, keepFindings, type OwnGame, unreviewedGames } from "./own-games.ts";

/** While it is in the tab's storage, a reload takes the work up again. */
const KEY = "reviewing";
const IN_TAB = { version: 1, shape: v.object({}) };

class Batch {
  /** Play and Review's saved games, as they were last listed. */
  entries: Entry[] = [];
  /** The games that are still to be reviewed, the one under way included. */
  waiting: OwnGame[] = [];
  /** Of this run: the games that are done, and the share of the one under way. */
  progress = { games: 0, share: 0 };
  hasFailed = false;
  #running: AbortController | undefined;
  #listings = 0;

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** The games of this run. One is under way even before they have been listed. */
  get total(): number {
    return this.progress.games + Math.max(this.waiting.length, 1);
  }

  /** For when the library or the learner's names may have changed. */
  async list(app: App): Promise<void> {
    const listing = ++this.#listings;
    await forgetDeletedGames(app);
    const entries = await app.library.games.list("game");
    const waiting = await unreviewedGames(app, entries);
    if (listing === this.#listings) {
      [this.entries, this.waiting] = [entries, waiting];
      app.update();
    }
  }

  resume(app: App): void {
    if (app.library.tab.read(KEY, IN_TAB)) {
      void this.start(app);
    }
  }

  async start(app: App): Promise<void> {
    if (this.#running) {
      return;
    }
    this.#running = new AbortController();
    const { signal } = this.#running;
    [this.progress, this.hasFailed] = [{ games: 0, share: 0 }, false];
    app.library.tab.write(KEY, IN_TAB, {});
    app.update();
    const hasFailed = await this.#reviewAll(app, signal).then(
      () => false,
      () => true,
    );
    if (!signal.aborted) {
      [this.hasFailed, this.#running] = [hasFailed, undefined];
      // A reload cuts a download short, which looks like a failure. So one is tried again.
      if (!hasFailed) {
        app.library.tab.remove(KEY);
      }
      app.update();
    }
  }

  stop(app: App): void {
    this.#running?.abort();
    this.#running = undefined;
    app.library.tab.remove(KEY);
    app.update();
  }

  /** The games are listed anew each time, since files, names and other tabs come between. */
  async #reviewAll(app: App, signal: AbortSignal): Promise<void> {
    const tried = new Set<string>();
    for (;;) {
      const waiting = await unreviewedGames(app, await app.library.games.list("game"));
      signal.throwIfAborted();
      this.waiting = waiting;
      this.progress = { games: tried.size, share: 0 };
      app.update();
      const next = waiting.find(({ entry, index }) => !tried.has(tallyKey(entry, index)));
      if (!next) {
        return;
      }
      tried.add(tallyKey(next.entry, next.index));
      await this.#review(app, next, signal);
    }
  }

  async #review(app: App, { entry, index }: OwnGame, signal: AbortSignal): Promise<void> {
    const document = await app.library.games.open(entry);
    if (!document) {
      return;
    }
    const onProgress = ({ share }: { share: number }): void => {
      this.progress.share = share;
      app.update();
    };
    try {
      document.index = index;
      const line = coreOf(document.game).lineTranscript(true);
      const options = { signal, onProgress, isInBackground: true };
      const review = await shelfOf(app, document).review(line, options);
      signal.throwIfAborted();
      keepFindings(app, document, review, entry.savedAt);
    } finally {
      document.dispose();
    }
  }
}

export const batch = new Batch();
