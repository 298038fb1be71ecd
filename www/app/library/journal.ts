// Changes on their way to the database. Only localStorage is written before a closing tab is gone,
// so each is noted there until it is stored. The next visit stores what a closed tab has left.

import { type Trouble, troubleOf } from "./database.ts";
import type { Format, LocalStore } from "./local.ts";

interface Waiting<Change> {
  change: Change;
  /** What localStorage has of it, unless that had no room. */
  note: string | undefined;
  /** Why the database did not take it. */
  trouble?: Trouble;
  wasTried?: boolean;
}

/** Once so many have failed again, the rest are left for the next time. */
const MOST_FAILURES = 5;

export class Journal<Change extends object> {
  readonly #waiting = new Map<string, Waiting<Change>>();
  #flushing = Promise.resolve();

  constructor(
    private readonly local: LocalStore,
    private readonly prefix: string,
    private readonly format: Format<Change>,
    /** What a change is made to. One that must wait holds up the later ones to the same thing. */
    private readonly subjectOf: (change: Change) => string,
    private readonly store: (change: Change) => Promise<void>,
    /** Hears that a change was stored, or why it first failed to be. */
    private readonly onAttempt: (trouble?: Trouble) => void,
  ) {}

  get changes(): Change[] {
    return [...this.#waiting.values()].map(({ change }) => change);
  }

  /** Why some of these changes would go with the page, or cannot wait for long. */
  troubleWith(isWork: (change: Change) => boolean): Trouble | undefined {
    const atRisk = ({ change, note, trouble }: Waiting<Change>): boolean =>
      trouble !== undefined && (trouble !== "blocked" || note === undefined) && isWork(change);
    return [...this.#waiting.values()].find(atRisk)?.trouble;
  }

  /** Whether a change is in neither place yet. */
  hasUnnoted(isWork: (change: Change) => boolean): boolean {
    return [...this.#waiting.values()].some(({ change, note }) => !note && isWork(change));
  }

  waiting(key: string): Change | undefined {
    return this.#waiting.get(this.prefix + key)?.change;
  }

  /** Takes over the notes of other tabs. Some may still be open, so storing twice must do no harm. */
  recover(order: (one: Change, other: Change) => number = () => 0): Promise<void> {
    const keys = this.local.keysFrom(this.prefix).filter((key) => !this.#waiting.has(key));
    const left = keys.flatMap((key) => {
      const change = this.local.read(key, this.format);
      return change ? [{ key, change, note: this.local.text(key) }] : [];
    });
    for (const { key, ...waiting } of left.sort((a, b) => order(a.change, b.change))) {
      this.#waiting.set(key, waiting);
    }
    return this.flush();
  }

  /** It takes the place of what waits under the key. The first of `forms` that has room is its note. */
  add(key: string, change: Change, forms = [change]): void {
    const whole = this.prefix + key;
    const isNoted = forms.some((form) => this.local.write(whole, this.format, form));
    const note = isNoted ? this.local.text(whole) : undefined;
    this.#waiting.set(whole, { change, note, trouble: this.#waiting.get(whole)?.trouble });
    void this.flush();
  }

  /** For a change that the database has refused, and that is safe elsewhere. */
  hold(key: string, change: Change, trouble: Trouble): void {
    this.#waiting.set(this.prefix + key, { change, note: "elsewhere", trouble, wasTried: true });
  }

  drop(key: string): void {
    this.#waiting.delete(this.prefix + key);
    this.local.remove(this.prefix + key);
  }

  /** Resolves once what waits has been tried. It never rejects. */
  flush(): Promise<void> {
    this.#flushing = this.#flushing.then(async () => {
      let failures = 0;
      for (const [key, { wasTried }] of [...this.#waiting]) {
        if (!wasTried || failures < MOST_FAILURES) {
          await this.#try(key);
          failures += Number(this.#waiting.has(key));
        }
      }
    });
    return this.#flushing;
  }

  async #try(key: string): Promise<void> {
    const tried = this.#waiting.get(key);
    if (!tried) {
      return;
    }
    tried.wasTried = true;
    const subject = this.subjectOf(tried.change);
    const first = [...this.#waiting.values()].find(
      ({ change }) => this.subjectOf(change) === subject,
    );
    const trouble =
      first === tried
        ? await this.store(tried.change).then(() => undefined, troubleOf)
        : (first?.trouble ?? "blocked");
    const latest = this.#waiting.get(key);
    const isNews = !trouble || trouble !== tried.trouble;
    if (latest === tried && !trouble) {
      this.#waiting.delete(key);
      // Its own tab may have noted a later change since.
      if (!tried.note || this.local.text(key) === tried.note) {
        this.local.remove(key);
      }
    } else if (latest) {
      latest.trouble = trouble;
    }
    if (isNews) {
      this.onAttempt(trouble);
    }
  }
}
