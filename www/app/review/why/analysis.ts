import type { Mistake, Review } from "../../../api/engine/index.ts";
import { coreOf } from "../../../api/game.ts";
import { loadEngine } from "../../../api/load-engine.ts";
import type { Color } from "../../../api/types.ts";
import type { Work } from "../../../element/host.ts";
import type { GameDocument } from "../../library/document.ts";
import { fingerprint } from "../../library/fingerprint.ts";
import { keepReview, keptReview, type ReviewKey } from "../../library/reviews.ts";
import type { App } from "../../shell/app.ts";

const MISTAKES_SHOWN = 3;

/** The engine's review of a document's current line: from the library, or else as it is worked out. */
export class Analysis {
  /** As many as are known so far. */
  leads: number[] = [];
  isTooLong = false;
  work: Work<Review> | undefined;

  constructor(
    private readonly app: App,
    private readonly document: GameDocument,
  ) {}

  start(onDone: () => void): void {
    this.work = this.app.startWork(
      (signal, report) => this.#find(signal, report),
      ({ result }) => {
        if (result) {
          this.leads = result.leads;
          onDone();
        }
      },
    );
  }

  /** The moves that cost a side most, in the order in which they were played. */
  mistakesOf(side: Color): Mistake[] {
    const own = this.work?.result?.mistakes.filter(({ color }) => color === side) ?? [];
    return own.slice(0, MISTAKES_SHOWN).sort((a, b) => a.moveNumber - b.moveNumber);
  }

  async #find(signal: AbortSignal, report: (share: number) => void): Promise<Review> {
    const line = this.#line();
    const subject = fingerprint(`${this.app.preferences.network} ${line}`);
    const key: ReviewKey = [this.document.id, subject];
    // Where the browser stores nothing, the review is only made again next time.
    const kept = await keptReview(key).catch(() => undefined);
    if (kept) {
      return kept;
    }
    report(0);
    const review = await (await loadEngine()).review(line, {
      signal,
      onProgress: ({ share, leads }) => {
        this.leads = leads;
        report(share);
      },
    });
    void keepReview(key, review).catch(() => undefined);
    return review;
  }

  #line(): Int32Array {
    try {
      return coreOf(this.document.game).lineTranscript();
    } catch (thrown) {
      this.isTooLong = true;
      throw thrown;
    }
  }
}
