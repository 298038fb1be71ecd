// Saves each change to an open document: to the journal at once, and from there to the database.

import type { Author } from "../../api/core.ts";
import { maxSavedBytes } from "../../generated/board.js";
import { type Applied, applyChange, CHANGE, type Change, type EditRun } from "./change.ts";
import type { Database, Trouble } from "./database.ts";
import { type GameDocument, randomId } from "./document.ts";
import { editsBetween } from "./edits.ts";
import { changedDetails, type Details, detailsOf, type Entry } from "./entry.ts";
import { Journal } from "./journal.ts";
import type { LocalStore, Unreadable } from "./local.ts";
import { entryOf } from "./summary.ts";
import { Tables } from "./tables.ts";

/** In characters. The journal notes the edits to a long text where it has no room for the whole. */
const LONG = 200_000;
/** To note more at every change would hold the page up. */
const LONGEST_NOTED_WHOLE = 1_000_000;

interface SavingListener {
  onUnreadable(cause: Unreadable): void;
  onAttempt(trouble?: Trouble): void;
  onStored(change: Change): void;
  /** Another tab's change came first. `isForked` says that the document now has another id. */
  onOvertaken(document: GameDocument, isForked: boolean, wasDraft: boolean): void;
}

/** What this tab last read or saved of a document. */
interface Known {
  writer: string;
  serial: number;
  text: string;
  revision: number;
  details: Details;
  isDraft: boolean;
  fingerprint?: string;
  /** The entry as it was last known to be stored. */
  stored?: Entry;
  /** They lead from the stored text to this one. There are none if that text may be gone. */
  steps?: EditRun[];
}

function isTooLong(text: string): boolean {
  const MOST_BYTES_EACH = 3;
  return text.length * MOST_BYTES_EACH > maxSavedBytes() && new Blob([text]).size > maxSavedBytes();
}

export class Saving {
  readonly journal: Journal<Change>;
  readonly #known = new WeakMap<GameDocument, Known>();
  /** Changes that a closed tab has left have none. */
  readonly #documents = new WeakMap<Change, GameDocument>();

  constructor(
    local: LocalStore,
    private readonly database: Database,
    private readonly listener: SavingListener,
  ) {
    const store = (change: Change): Promise<void> => this.#store(change);
    this.journal = new Journal(
      local,
      "journal.game.",
      CHANGE,
      ({ entry }) => entry.id,
      store,
      listener.onAttempt,
    );
  }

  /** Notes that the document is saved as it stands, so that it is written again only after a change. */
  remember(document: GameDocument, text: string, stored?: Entry): Known {
    const known = {
      writer: randomId(),
      serial: stored?.serial ?? 0,
      text,
      revision: document.revision,
      details: detailsOf(stored ?? document),
      isDraft: document.isDraft,
      fingerprint: stored?.fingerprint,
      stored,
      steps: stored && [],
    };
    this.#known.set(document, known);
    return known;
  }

  writerOf(document: GameDocument): string {
    return this.#known.get(document)?.writer ?? "";
  }

  /** Those that wait for the database, of this tab or left by another. */
  changesTo(id: string): Change[] {
    return this.journal.changes.filter(({ entry }) => entry.id === id);
  }

  isWaiting(document: GameDocument): boolean {
    return this.journal.waiting(this.writerOf(document)) !== undefined;
  }

  /** Whether the entry has something that the document, with no change of its own waiting, lacks. */
  isBehind(document: GameDocument, entry: Entry): boolean {
    const known = this.#known.get(document);
    if (!known?.stored || this.isWaiting(document) || entry.id !== document.id) {
      return false;
    }
    const isOtherText = entry.fingerprint !== known.stored.fingerprint;
    if (isOtherText) {
      this.forgetStoredText(document);
    }
    return isOtherText || changedDetails(known.details, entry).length > 0;
  }

  /** Makes the next change stand by itself in the journal. */
  forgetStoredText(document: GameDocument): void {
    const known = this.#known.get(document);
    if (known) {
      known.steps = undefined;
    }
  }

  /** Gives up what has not been stored. */
  abandon(document: GameDocument): void {
    this.journal.drop(this.writerOf(document));
  }

  /** A tab may close as soon as it returns. With `always`, it also saves what has not changed. */
  save(document: GameDocument, author: Author, always = false): void {
    const isNew = !this.#known.has(document);
    const known = this.#known.get(document) ?? this.remember(document, "");
    const text = !isNew && known.revision === document.revision ? known.text : document.toSgf();
    const isNewText = text !== known.text;
    const newDetails = changedDetails(known.details, document);
    document.isDraft &&= !(isNewText && author === "person");
    if (!always && !isNewText && newDetails.length === 0 && document.isDraft === known.isDraft) {
      return;
    }
    const earlier = this.journal.waiting(known.writer);
    const entry = {
      ...entryOf(document, text, Date.now()),
      writer: known.writer,
      serial: ++known.serial,
    };
    const change: Change = {
      entry,
      base: known.stored?.fingerprint,
      text,
      hasNewText: isNewText || earlier?.hasNewText === true,
      newDetails: [...new Set([...(earlier?.newDetails ?? []), ...newDetails])],
      isByPerson: (isNewText && author === "person") || earlier?.isByPerson === true,
    };
    const isLong = text.length > LONG;
    const step = (): EditRun => ({
      from: known.fingerprint ?? "",
      edits: editsBetween(known.text, text),
    });
    const steps = isLong && known.steps ? [...known.steps, step()] : undefined;
    const { revision, isDraft } = document;
    Object.assign(known, {
      text,
      revision,
      isDraft,
      steps,
      details: detailsOf(document),
      fingerprint: entry.fingerprint,
    });
    this.#documents.set(change, document);
    const whole = !steps || text.length <= LONGEST_NOTED_WHOLE ? [change] : [];
    this.journal.add(known.writer, change, steps ? [...whole, { ...change, text: steps }] : whole);
  }

  async #store(change: Change): Promise<void> {
    if (typeof change.text === "string" && isTooLong(change.text)) {
      throw new DOMException("it could not be read again", "QuotaExceededError");
    }
    const applied = await this.database.write((transaction) =>
      applyChange(new Tables(transaction, this.listener.onUnreadable), change),
    );
    const document = this.#documents.get(change);
    if ("id" in applied) {
      this.listener.onStored(change);
    } else if (applied.dropped === "no-base") {
      this.listener.onUnreadable("damaged");
    }
    if (document) {
      this.#follow(document, change, applied);
    }
  }

  #follow(document: GameDocument, { entry }: Change, applied: Applied): void {
    const known = this.#known.get(document);
    if (known?.writer !== entry.writer) {
      return;
    }
    const wasDraft = known.stored?.isDraft ?? true;
    if ("dropped" in applied) {
      known.stored ??= entry;
      known.steps = undefined;
      this.listener.onOvertaken(document, false, wasDraft);
      return;
    }
    known.stored = entry;
    const later = known.serial - entry.serial;
    known.steps = later === 0 ? [] : known.steps?.slice(-later);
    if (applied.id !== document.id) {
      document.id = applied.id;
      this.listener.onOvertaken(document, true, wasDraft);
    }
  }
}
