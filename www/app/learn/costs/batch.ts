// Reviews the learner's games one after another, on one core, whatever screen is open.

import * as v from "valibot";
import { coreOf } from "../../../api/game.ts";
import type { Entry } from "../../library/entry.ts";
import { tallyKey } from "../../library/progress/practice.ts";
import { shelfOf } from "../../review/shelf.ts";
import type { App } from "../../shell/app.ts";
import { OtherTabs, type Progress } from "./other-tabs.ts";
import { forgetDeletedGames, keepFindings, type OwnGame, unreviewedGames } from "./own-games.ts";

/** While it is in the tab's storage, a reload takes the work up again. */
const KEY = "reviewing";
const IN_TAB = { version: 1, shape: v.object({}) };

class Batch {
  /** Play and Review's saved games, as they were last listed. */
  entries: Entry[] = [];
  /** The games that are still to be reviewed, the one under way included. */
  waiting: OwnGame[] = [];
  hasFailed = false;
  #own: { progress: Progress; work: AbortController } | undefined;
  readonly #otherTabs: OtherTabs;
  #listings = 0;

  constructor(private readonly app: App) {
    this.#otherTabs = new OtherTabs({ onNews: () => this.#onNews(), onStop: () => this.#giveUp() });
    addEventListener("pagehide", () => this.#own && this.#otherTabs.tell("ended"));
  }

  /** While this tab or another is at work. */
  get progress(): Progress | undefined {
    return this.#own?.progress ?? this.#otherTabs.progress;
  }

  /** For when the library or the learner's names may have changed. */
  async list(): Promise<void> {
    const { app } = this;
    const listing = ++this.#listings;
    await forgetDeletedGames(app);
    const entries = await app.library.games.list("game");
    const waiting = await unreviewedGames(app, entries);
    if (listing === this.#listings) {
      [this.entries, this.waiting] = [entries, waiting];
      app.update();
    }
  }

  resume(): void {
    if (this.app.library.tab.read(KEY, IN_TAB)) {
      void this.start();
    }
  }

  /** It takes over from another tab, which may be in the background. */
  async start(): Promise<void> {
    if (this.#own) {
      return;
    }
    const { tab } = this.app.library;
    const total = Math.max(this.waiting.length, 1);
    const work = new AbortController();
    this.#own = { progress: { startedAt: Date.now(), games: 0, share: 0, total }, work };
    this.hasFailed = false;
    tab.write(KEY, IN_TAB, {});
    this.#report({});
    const hasFailed = await this.#reviewAll(work.signal).then(
      () => false,
      () => true,
    );
    if (!work.signal.aborted) {
      [this.hasFailed, this.#own] = [hasFailed, undefined];
      // A reload cuts a download short, which looks like a failure. So one is tried again.
      if (!hasFailed) {
        tab.remove(KEY);
      }
      this.#otherTabs.tell("ended");
      this.app.update();
    }
  }

  /** In whichever tab it runs. */
  stop(): void {
    this.#otherTabs.tell("stop");
    this.#giveUp();
  }

  #giveUp(): void {
    if (this.#own) {
      this.#own.work.abort();
      this.#own = undefined;
      this.#otherTabs.tell("ended");
    }
    this.app.library.tab.remove(KEY);
    this.app.update();
  }

  #onNews(): void {
    const [own, other] = [this.#own?.progress, this.#otherTabs.progress];
    if (own && other && other.startedAt > own.startedAt) {
      this.#giveUp();
    }
    this.app.update();
  }

  #report(news: Partial<Progress>): void {
    if (this.#own) {
      this.#otherTabs.tell(Object.assign(this.#own.progress, news));
      this.app.update();
    }
  }

  /** The games are listed anew each time, since files, names and other tabs come between. */
  async #reviewAll(signal: AbortSignal): Promise<void> {
    const { app } = this;
    const tried = new Set<string>();
    for (;;) {
      const waiting = await unreviewedGames(app, await app.library.games.list("game"));
      signal.throwIfAborted();
      this.waiting = waiting;
      const untried = waiting.filter(({ entry, index }) => !tried.has(tallyKey(entry, index)));
      const [next] = untried;
      if (!next) {
        return;
      }
      this.#report({ games: tried.size, share: 0, total: tried.size + untried.length });
      tried.add(tallyKey(next.entry, next.index));
      await this.#review(next, signal);
    }
  }

  async #review({ entry, index }: OwnGame, signal: AbortSignal): Promise<void> {
    const { app } = this;
    const document = await app.library.games.open(entry);
    if (!document) {
      return;
    }
    const onProgress = ({ share }: { share: number }): void => this.#report({ share });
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

let batch: Batch | undefined;

export function batchOf(app: App): Batch {
  batch ??= new Batch(app);
  return batch;
}
