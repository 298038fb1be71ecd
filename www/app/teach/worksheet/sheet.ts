// The worksheet as it is stored. Each position has a key of its own, so that two tabs never
// overwrite each other's, and damage to one spares the rest.

import type { Store } from "../../storage/store.ts";

const VERSION = 1;
const HEADING_KEY = "worksheet";
const TASK_PREFIX = "worksheet.";

export interface Task {
  id: string;
  /** Lower comes first. */
  order: number;
  /** The set-up, with the lines played from it. */
  sgf: string;
  question: string;
  answer: string;
}

function isSound({ id, order, sgf, question, answer }: Task): boolean {
  const texts = [id, sgf, question, answer];
  return Number.isFinite(order) && texts.every((text) => typeof text === "string");
}

export class Sheet {
  /** What storage would not take lasts as long as the page. */
  readonly #unsaved = new Map<string, Task>();
  #unsavedHeading: string | undefined;

  constructor(private readonly store: Store) {}

  get heading(): string {
    const stored = this.store.read<{ heading: unknown }>(HEADING_KEY, VERSION)?.heading;
    return this.#unsavedHeading ?? (typeof stored === "string" ? stored : "");
  }

  set heading(heading: string) {
    const isSaved = this.store.write(HEADING_KEY, VERSION, { heading });
    this.#unsavedHeading = isSaved ? undefined : heading;
  }

  tasks(): Task[] {
    const stored = this.store
      .keys(TASK_PREFIX)
      .flatMap((key) => this.store.read(key, VERSION, isSound) ?? [])
      .filter(({ id }) => !this.#unsaved.has(id));
    return [...stored, ...this.#unsaved.values()].sort((a, b) => a.order - b.order);
  }

  put(task: Task): void {
    if (this.store.write(TASK_PREFIX + task.id, VERSION, task)) {
      this.#unsaved.delete(task.id);
    } else {
      this.#unsaved.set(task.id, task);
    }
  }

  remove({ id }: Task): void {
    this.#unsaved.delete(id);
    this.store.remove(TASK_PREFIX + id);
  }

  swap(one: Task, other: Task): void {
    this.put({ ...one, order: other.order });
    this.put({ ...other, order: one.order });
  }
}

let sheet: Sheet | undefined;

export function theSheet(store: Store): Sheet {
  sheet ??= new Sheet(store);
  return sheet;
}
