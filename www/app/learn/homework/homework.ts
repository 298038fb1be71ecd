import { coreOf, type ReadonlyGame } from "../../../api/game.ts";
import type { GameDocument } from "../../library/document.ts";
import {
  type Attempt,
  type Outcome,
  readSetProgress,
  type SetProgress,
  writeSetProgress,
} from "../../library/progress/attempts.ts";
import { readPages } from "../../sets/file.ts";
import { MOST_LISTED, problemKeys } from "../../sets/keys.ts";
import type { App } from "../../shell/app.ts";

/** A set as a pupil has it: its pages, and how far they have come. */
export class Homework {
  readonly pages: ReadonlyGame[] = [];
  readonly keys: (number | undefined)[];
  /** The problems whose file marks no line as right. */
  readonly unmarked = new Set<number>();

  constructor(
    private readonly app: App,
    readonly set: GameDocument,
  ) {
    for (const game of set.games) {
      for (const page of readPages([game])) {
        if (coreOf(game).answering() === "unmarked") {
          this.unmarked.add(this.pages.length);
        }
        this.pages.push(page);
      }
    }
    this.keys = problemKeys(this.pages);
  }

  get setId(): string {
    return this.set.setId ?? "";
  }

  get problemCount(): number {
    return this.keys.filter((key) => key !== undefined).length;
  }

  get progress(): SetProgress {
    return readSetProgress(this.app.library.progress, this.setId);
  }

  /** Of the problems that the set has now, since the teacher may have changed it. */
  get attempts(): Record<string, Attempt> {
    const keys = new Set(this.keys.map(String));
    return Object.fromEntries(
      Object.entries(this.progress.attempts).filter(([key]) => keys.has(key)),
    );
  }

  /** Untouched problems are in it too, so that the teacher can tell them from those added later. */
  get handedIn(): Record<string, Attempt> {
    const listed =
      this.problemCount <= MOST_LISTED ? this.keys.filter((key) => key !== undefined) : [];
    const untouched = listed.map((key): [number, Attempt] => [key, { outcome: "skipped" }]);
    return { ...Object.fromEntries(untouched), ...this.attempts };
  }

  title(): string {
    return this.set.name || this.app.words.sets.untitled;
  }

  tally(): Record<Outcome, number> {
    const attempts = Object.values(this.attempts);
    const count = (outcome: Outcome): number =>
      attempts.filter((each) => each.outcome === outcome).length;
    const [right, later, shown] = [count("right"), count("later"), count("shown")];
    return { right, later, shown, skipped: this.problemCount - right - later - shown };
  }

  save(changes: Partial<SetProgress>): void {
    writeSetProgress(this.app.library.progress, this.setId, changes);
  }

  turnTo(page: number): void {
    if (page !== this.progress.page) {
      this.save({ page });
    }
  }

  /** Hears of every wrong answer, of which only the first is recorded. */
  noteMiss?(): void;

  record(key: number, attempt: Attempt): void {
    this.save({ attempts: { ...this.progress.attempts, [key]: attempt } });
  }
}
