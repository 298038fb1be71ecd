import type { Mistake, Review } from "../../api/engine/index.ts";
import type { RoundOptions } from "../../api/engine/rounds.ts";
import { worstMistakes } from "../../api/engine/worst-mistakes.ts";
import { loadEngine } from "../../api/load-engine.ts";
import type { Color } from "../../api/types.ts";
import type { Board } from "../board.ts";
import type { Work } from "../work.ts";

interface ShelfOptions extends RoundOptions {
  /** Is given a review that an earlier release made, while the new one is worked out. */
  onDated?(review: Review): void;
}

/** Stands in for the engine on a page that keeps its reviews. */
export interface Shelf {
  review(line: Int32Array, options: ShelfOptions): Promise<Review>;
}

/** The engine's review of the game as it was played: from the shelf, or as it is worked out. */
export class GameReview {
  /** None until the first rough ones are known. */
  leads: number[] = [];
  result: Review | undefined;
  work: Work<void> | undefined;
  isTooLong = false;
  #source: unknown[] = [];
  #line = "";

  constructor(
    private readonly board: Board,
    private readonly shelf: Shelf | undefined,
    private readonly onResult: () => void,
  ) {}

  /** Starts afresh if the game's moves or terms have changed, or the work was cut short. */
  follow(): void {
    const source = [this.board.game, this.board.core.revision()];
    const wasStopped = this.work?.wasStopped;
    if (!wasStopped && source.every((each, index) => each === this.#source[index])) {
      return;
    }
    this.#source = source;
    const line = this.#readLine();
    if (wasStopped || `${line}` !== this.#line) {
      this.#line = `${line}`;
      this.#start(line);
    }
  }

  retry(): void {
    this.#start(this.#readLine());
  }

  /** The moves that cost a side most, in the order in which they were played. */
  mistakesOf(side: Color): Mistake[] {
    const worst = this.result ? worstMistakes(this.result, side) : [];
    return worst.sort((a, b) => a.moveNumber - b.moveNumber);
  }

  worstOf(side: Color): Mistake | undefined {
    return this.result?.mistakes.find(({ color }) => color === side);
  }

  wellPlayedBy(side: Color): Mistake | undefined {
    return this.result?.wellPlayed.find(({ color }) => color === side);
  }

  #readLine(): Int32Array | undefined {
    try {
      return this.board.core.lineTranscript(true);
    } catch {
      return undefined;
    }
  }

  #start(line: Int32Array | undefined): void {
    this.work?.stop();
    [this.leads, this.result, this.isTooLong] = [[], undefined, !line];
    this.work =
      line && this.board.startWork("record", (signal, report) => this.#find(line, signal, report));
  }

  async #find(
    line: Int32Array,
    signal: AbortSignal,
    report: (share: number) => void,
  ): Promise<void> {
    const take = (review: Review): void => {
      signal.throwIfAborted();
      [this.leads, this.result] = [review.leads, review];
      this.onResult();
      // A dated review comes in the middle of the work, which may then wait long for the network.
      this.board.update();
    };
    const source: Shelf = this.shelf ?? (await loadEngine());
    const review = await source.review(line, {
      signal,
      onDated: take,
      onProgress: ({ share, leads }) => {
        if (!signal.aborted && this.leads.length === 0) {
          this.leads = leads;
        }
        report(share);
      },
    });
    take(review);
  }
}
