// A pupil's sets and work. Both are kept on the device first, and the server gets the work when it can.

import { Homework } from "../../learn/homework/homework.ts";
import { FRESH_START, type SetProgress } from "../../library/progress/attempts.ts";
import {
  CLASS_SET,
  CLASS_WORK,
  type ClassSet,
  type ClassWork,
} from "../../library/progress/classes.ts";
import type { ProgressStore } from "../../library/progress/store.ts";
import type { App } from "../../shell/app.ts";
import type { Line } from "../line.ts";
import type { GivenSet } from "../protocol.ts";
import { setFrom } from "../sets.ts";

const NO_WORK: ClassWork = { attempts: {}, page: 0, misses: 0 };

export type HeldSet = ClassSet & { id: string; isFinished: boolean };

/** All that the device holds for whoever has been in this class. */
export function forgetSets(store: ProgressStore, room: string): void {
  for (const [id] of store.all(CLASS_SET, `${room}.`)) {
    store.write(CLASS_SET, id, undefined);
  }
  for (const [id] of store.all(CLASS_WORK, `${room}.`)) {
    store.write(CLASS_WORK, id, undefined);
  }
}

export class Satchel {
  readonly #start: string;
  /** What the server has taken from this page. Each new page sends all of it once more. */
  readonly #sent = new Map<string, string>();
  readonly #fetching = new Set<string>();
  #sending: Promise<void> | undefined;
  /** The open sets, as the server has last listed them. */
  #given: GivenSet[] | undefined;

  constructor(
    private readonly store: ProgressStore,
    private readonly line: Line<unknown>,
    readonly pupil: number,
  ) {
    this.#start = `${line.room}.${pupil}.`;
  }

  /** The one that was given last comes first. */
  get sets(): HeldSet[] {
    const held = this.store.all(CLASS_SET, this.#start).map(([key, set]): HeldSet => {
      const id = key.slice(this.#start.length);
      return { ...set, id, isFinished: this.work(id).finished === set.edition };
    });
    const rank = ({ id, edition }: HeldSet): number =>
      this.#given?.findIndex((set) => set.id === id) ?? edition;
    return held.sort((a, b) => rank(b) - rank(a));
  }

  work(id: string): ClassWork {
    return this.store.read(CLASS_WORK, this.#start + id) ?? NO_WORK;
  }

  save(id: string, changes: Partial<ClassWork>): void {
    this.store.write(CLASS_WORK, this.#start + id, { ...this.work(id), ...changes });
    void this.send();
  }

  /** Fetches what is new, drops what was closed, and takes in the work from the pupil's other devices. */
  keepUpWith(given: GivenSet[]): void {
    const { store } = this;
    this.#given = given;
    for (const { id } of this.sets.filter((held) => given.every(({ id }) => id !== held.id))) {
      store.write(CLASS_SET, this.#start + id, undefined);
    }
    for (const set of given) {
      const work = set.work?.[this.pupil];
      if (work) {
        const { attempts, page, misses, isDone } = work;
        const plain = Object.entries(attempts).map(([key, { outcome, wrong }]) => [
          key,
          { outcome, wrong },
        ]);
        const finished = isDone ? set.edition : undefined;
        store.add(CLASS_WORK, this.#start + set.id, {
          attempts: Object.fromEntries(plain),
          page,
          misses,
          finished,
        });
      }
      if (store.read(CLASS_SET, this.#start + set.id)?.edition !== set.edition) {
        void this.#fetch(set);
      }
    }
    void this.send();
  }

  /** One that fails is asked for again when the class is next heard from. */
  async #fetch({ id, title, edition }: GivenSet): Promise<void> {
    if (!this.#fetching.has(id)) {
      this.#fetching.add(id);
      const sgf = await this.line.readSet(id).catch(() => undefined);
      this.#fetching.delete(id);
      if (sgf !== undefined) {
        this.store.write(CLASS_SET, this.#start + id, { title, edition, sgf });
      }
    }
  }

  #unsent(): [id: string, work: ClassWork][] {
    const all = this.store.all(CLASS_WORK, this.#start);
    const byId = all.map(([key, work]): [string, ClassWork] => [
      key.slice(this.#start.length),
      work,
    ]);
    return byId.filter(([id, work]) => this.#sent.get(id) !== JSON.stringify(work));
  }

  get hasUnsent(): boolean {
    return this.#unsent().length > 0;
  }

  /** Resolves once the server has all of it. */
  send(): Promise<void> {
    this.#sending ??= Promise.resolve().then(() => this.#sendAll());
    return this.#sending;
  }

  async #sendAll(): Promise<void> {
    for (let [next] = this.#unsent(); next && !this.line.isClosed; [next] = this.#unsent()) {
      const [id, work] = next;
      const { attempts, page, misses, finished } = work;
      const edition = this.store.read(CLASS_SET, this.#start + id)?.edition;
      const isDone = finished !== undefined && finished === (edition ?? finished);
      const refusal = await this.line.order({
        kind: "work",
        set: id,
        work: { attempts, page, misses, isDone },
      });
      this.#sent.set(id, JSON.stringify(work));
      const isClosed = this.#given?.every((set) => set.id !== id);
      if (!refusal && isClosed && JSON.stringify(this.work(id)) === JSON.stringify(work)) {
        this.store.write(CLASS_WORK, this.#start + id, undefined);
      }
    }
    this.#sending = undefined;
  }
}

/** A set of the class, on its way through the same screen as any other. */
export class ClassHomework extends Homework {
  constructor(
    app: App,
    private readonly satchel: Satchel,
    private readonly held: HeldSet,
  ) {
    super(app, setFrom(held.sgf, held.id, held.title));
  }

  override get progress(): SetProgress {
    return { ...FRESH_START, ...this.satchel.work(this.held.id) };
  }

  override save({ attempts = this.progress.attempts }: Partial<SetProgress>): void {
    this.satchel.save(this.held.id, { attempts });
  }

  /** Even the first page is saved, so that the teacher sees who has begun. */
  override turnTo(page: number): void {
    this.satchel.save(this.held.id, page === this.progress.page ? {} : { page, misses: 0 });
  }

  override noteMiss(): void {
    this.satchel.save(this.held.id, { misses: this.satchel.work(this.held.id).misses + 1 });
  }

  finish(): void {
    this.satchel.save(this.held.id, { finished: this.held.edition });
  }
}
