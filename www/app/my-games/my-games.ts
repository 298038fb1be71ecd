// My games: the list with its search and its bin, and the backup.

import "./my-games.css";
import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { asFailure } from "../../api/errors.ts";
import { BIN_ICON, button, onText, type Piece, when } from "../../ui/controls.ts";
import type { Dialog } from "../../ui/dialog.ts";
import { filePicker } from "../../ui/file-picker.ts";
import { makeBackup } from "../library/backup.ts";
import { binned, DAYS_IN_BIN, deleteGame, undelete } from "../library/bin.ts";
import type { Entry } from "../library/entry.ts";
import { emptyBoard, slotOf } from "../library/index.ts";
import type { App } from "../shell/app.ts";
import { picture } from "../widgets/picture.ts";
import { download, downloadSgf, today } from "./download.ts";
import { addFiles, type Report } from "./importing.ts";
import {
  type DateFormat,
  dateFormat,
  factsOf,
  searchText,
  simplified,
  titleOf,
} from "./listing.ts";

/** So many are listed at first, and so many more at each request. */
const BATCH = 40;
/** A tab that restores a backup writes every game, and the list is read again only after the last. */
const QUIET_MILLISECONDS = 200;

/** It takes any file, since phones hide those of a type that they do not know. */
async function backUp(app: App): Promise<Report> {
  try {
    const { file, missing } = await makeBackup(app.library);
    download(file, `tengen-backup-${today()}.json`);
    return [() => app.words.library.backup.made(missing)];
  } catch (thrown) {
    const isTooLarge =
      asFailure(thrown, "").code === "backup-too-large" || thrown instanceof RangeError;
    return [() => app.words.library.backup[isTooLarge ? "tooMuch" : "failed"]];
  }
}

/** A game that is open leaves the board too. Returns the function that undoes both. */
function deleteAndClear(app: App, entry: Entry): () => void {
  const { library } = app;
  const undo = deleteGame(library, entry);
  const open = library.held(entry);
  if (!open) {
    return undo;
  }
  library.put(emptyBoard(slotOf(entry.screen)));
  app.refresh();
  return () => {
    undo();
    library.put(open);
    app.refresh();
  };
}

class MyGames implements Dialog {
  #entries: Entry[] = [];
  #binned: Entry[] = [];
  /** A deleted game keeps its row, so that the second tap of a double tap meets no other's bin. */
  readonly #undoById = new Map<string, () => void>();
  readonly #searchTexts = new WeakMap<Entry, string>();
  readonly #dateOf: DateFormat;
  /** A search finds a month by its short name and by its whole one. */
  readonly #datesOf: DateFormat;
  #query = "";
  #shown = BATCH;
  #report: Report = [];
  #isPersistent = false;
  #reloading: number | undefined;

  constructor(private readonly app: App) {
    const inFull = dateFormat(app, "long");
    this.#dateOf = dateFormat(app, "medium");
    this.#datesOf = (time) => `${this.#dateOf(time)} ${inFull(time)}`;
    this.#load();
    navigator.storage?.persisted?.().then((isPersistent) => {
      this.#isPersistent = isPersistent;
      app.update();
    });
  }

  title(): string {
    return this.app.messages.myGames;
  }

  content(): Piece {
    const { app } = this;
    const say = app.words.library;
    const found = this.#found();
    const showMore = (): void => {
      this.#shown += BATCH;
      app.update();
    };
    const restore = filePicker(say.backup.restore, "picker", (files) =>
      this.follow(addFiles(app, files)),
    );
    const { trouble } = app.library;
    return html`${when(trouble, () => html`<p class="trouble">${trouble && app.messages.unsaved[trouble]}</p>`)}
      <div class="report" role="status">${this.#report.map((line) => html`<p>${line()}</p>`)}</div>
      ${this.#entries.length > 0 ? this.#searchField() : html`<p>${say.none}</p>`}
      ${when(this.#entries.length > 0 && found.length === 0, () => html`<p>${say.noneFound}</p>`)}
      <div class="my-games stack">
        <ul class="entries">${repeat(
          found.slice(0, this.#shown),
          ({ id }) => id,
          (entry) => this.#row(entry),
        )}</ul>
        ${when(found.length > this.#shown, () => button(say.more(found.length - this.#shown), showMore))}
        ${when(this.#binned.length > 0, () => this.#bin())}
      </div>
      <div class="pairs">${button(say.backup.make, () => void this.follow(backUp(app)))}${restore}</div>
      <p class="quiet">${this.#isPersistent ? say.keptForGood : say.mayBeCleared}</p>`;
  }

  onOtherTab(): void {
    clearTimeout(this.#reloading);
    this.#reloading = window.setTimeout(() => {
      this.#loadKeepingDeletedRows();
      this.app.update();
    }, QUIET_MILLISECONDS);
  }

  /** Shows how some work went, and the list as it is afterwards. */
  async follow(work: Promise<Report>): Promise<void> {
    this.#report = [() => this.app.words.library.working];
    this.app.update();
    this.#report = await work;
    this.#load();
    this.app.update();
  }

  #load(): void {
    this.#undoById.clear();
    this.#loadKeepingDeletedRows();
  }

  /** A deleted row stays even if a full store has erased its game, since Undo still works. */
  #loadKeepingDeletedRows(): void {
    const { library } = this.app;
    const listed = library.games.listed();
    // Another tab may have put one back.
    for (const { id } of listed) {
      this.#undoById.delete(id);
    }
    const deleted = this.#entries.filter(({ id }) => this.#undoById.has(id));
    this.#entries = [...listed, ...deleted].sort((a, b) => b.savedAt - a.savedAt);
    this.#binned = binned(library).filter(({ id }) => !this.#undoById.has(id));
  }

  #found(): Entry[] {
    const words = simplified(this.#query).split(/\s+/).filter(Boolean);
    const hasWord = (entry: Entry, word: string): boolean => {
      const text = this.#searchTexts.get(entry) ?? searchText(this.app, entry, this.#datesOf);
      this.#searchTexts.set(entry, text);
      return text.includes(word);
    };
    return this.#entries.filter((entry) => words.every((word) => hasWord(entry, word)));
  }

  #searchField(): Piece {
    const search = (query: string): void => {
      this.#query = query;
      this.#shown = BATCH;
      this.app.update();
    };
    const label = this.app.words.library.search;
    return html`<div class="field"><input type="search" aria-label=${label} placeholder=${label} @input=${onText(search)}></div>`;
  }

  #about(entry: Entry): Piece {
    const facts = factsOf(this.app, entry, this.#dateOf).map(
      (line) => html`<span class="quiet">${line}</span>`,
    );
    const sign = when(
      this.app.library.games.isUnsaved(entry),
      () => html`<mark>${this.app.messages.unsaved.sign}</mark> `,
    );
    return html`${picture(entry.summary.rows.split(" "))}<span class="about"><b>${sign}${titleOf(this.app, entry)}</b>${facts}</span>`;
  }

  #row(entry: Entry): Piece {
    const { app } = this;
    const say = app.words.library;
    const title = titleOf(app, entry);
    const isDeleted = this.#undoById.has(entry.id);
    const isOpen = entry.id === app.document?.id;
    const main = isDeleted
      ? html`<div class="gone" role="status">${this.#about(entry)}<p>${say.deleted(title)}</p></div>`
      : html`<button type="button" class="entry" aria-current=${isOpen} @click=${() => this.#open(entry)}>${this.#about(entry)}</button>`;
    const toggle = button(
      isDeleted ? app.messages.undo : say.remove(title),
      () => this.#toggle(entry),
      {
        icon: isDeleted ? undefined : BIN_ICON,
      },
    );
    return html`<li class=${isDeleted ? "just-deleted" : ""}>${main}${toggle}</li>`;
  }

  #bin(): Piece {
    const say = this.app.words.library;
    const putBack = (entry: Entry): void => {
      undelete(this.app.library, entry);
      this.#load();
      this.app.update();
    };
    const rows = this.#binned.slice(0, this.#shown).map(
      (entry) => html`<li><div class="gone">${this.#about(entry)}</div>
        ${button(say.putBack, () => putBack(entry))}</li>`,
    );
    return html`<details><summary>${say.bin(this.#binned.length, DAYS_IN_BIN)}</summary>
      <ul class="entries">${rows}</ul>
    </details>`;
  }

  #toggle(entry: Entry): void {
    const undo = this.#undoById.get(entry.id);
    if (undo) {
      this.#undoById.delete(entry.id);
      undo();
    } else {
      this.#undoById.set(entry.id, deleteAndClear(this.app, entry));
      // A full store may have taken older games from the bin.
      this.#binned = this.#binned.filter(({ id }) => this.app.library.games.entry(id));
    }
    this.app.update();
  }

  async #open(listed: Entry): Promise<void> {
    const { library } = this.app;
    const entry = library.games.entry(listed.id) ?? listed;
    await library.get(slotOf(entry.screen));
    const document = library.held(entry) ?? (await library.games.open(entry));
    if (document) {
      this.app.open(document);
    } else {
      this.#report = [() => this.app.messages.notice["storage-damaged"]];
      this.app.update();
    }
  }
}

/** `work` is something that adds to the library, and is told about once it is done. */
export function showMyGames(app: App, work?: Promise<Report>): void {
  const dialog = new MyGames(app);
  app.showDialog(dialog);
  if (work) {
    void dialog.follow(work);
  }
}

export function showUnsaved(app: App): void {
  app.showDialog({
    title: () => app.messages.unsaved.sign,
    content() {
      const say = app.words.library;
      const { trouble } = app.library;
      return html`<p>${app.board.join([trouble && app.messages.unsaved[trouble], say.lostOnClosing])}</p>
        ${when(app.document, () => button(app.messages.download, () => downloadSgf(app), { isPrimary: true }))}
        ${button(say.backup.make, () => showMyGames(app, backUp(app)))}
        ${button(app.messages.myGames, () => showMyGames(app))}`;
    },
  });
}
