// My games: the list with its search and its bin, and the backup.

import "./my-games.css";
import { html } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { asFailure } from "../../api/errors.ts";
import { BIN_ICON, button, onText, type Piece, when } from "../../ui/controls.ts";
import type { Dialog } from "../../ui/dialog.ts";
import { fileTool } from "../../ui/file-picker.ts";
import { makeBackup } from "../library/backup.ts";
import { binned, DAYS_IN_BIN, deleteGame, undelete } from "../library/bin.ts";
import { type Entry, kindOf, latestFirst } from "../library/entry.ts";
import { emptyBoard } from "../library/index.ts";
import { sideByName } from "../library/progress/names.ts";
import { readPractice } from "../library/progress/practice.ts";
import { isUnderWay } from "../live/pressing.ts";
import type { App } from "../shell/app.ts";
import { footBar, SYMBOLS, tool } from "../widgets/foot-bar.ts";
import { picture } from "../widgets/picture.ts";
import { downloadBackup, downloadSgf } from "./download.ts";
import { addFiles, type Report } from "./importing.ts";
import { type DateFormat, dateFormat, factsOf, outcomeOf, searchText, titleOf } from "./listing.ts";
import { presentGame } from "./opening.ts";
import { type Hit, Search } from "./search.ts";

/** So many are listed at first, and so many more at each request. */
const BATCH = 40;
/** A tab that restores a backup writes every game, and the list is read again only after the last. */
const QUIET_MILLISECONDS = 200;

async function backUp(app: App): Promise<Report> {
  try {
    const { file, missing, isPartial } = await makeBackup(app.library);
    downloadBackup(file);
    return [
      () => (isPartial ? app.words.library.backup.partial : app.words.library.backup.made(missing)),
    ];
  } catch (thrown) {
    const isTooLarge =
      asFailure(thrown, "").code === "backup-too-large" || thrown instanceof RangeError;
    return [() => app.words.library.backup[isTooLarge ? "tooMuch" : "failed"]];
  }
}

type Undo = () => Promise<void>;

/** A game that is open leaves the board too. Resolves with the function that undoes both. */
async function deleteAndClear(app: App, entry: Entry): Promise<Undo> {
  const { library } = app;
  const undo = await deleteGame(library, entry);
  const open = library.held(entry);
  if (!open) {
    return undo;
  }
  library.put(emptyBoard(kindOf(entry.screen)));
  app.refresh();
  return async () => {
    await undo();
    library.put(open);
    app.refresh();
  };
}

class MyGames implements Dialog {
  /** None until they have been read. */
  #entries: Entry[] | undefined;
  #binned: Entry[] = [];
  /** A deleted game keeps its row, so that the second tap of a double tap meets no other's bin. */
  readonly #undoById = new Map<string, Promise<Undo | undefined>>();
  readonly #search: Search;
  readonly #dateOf: DateFormat;
  #query = "";
  #shown = BATCH;
  #report: Report = [];
  #isPersistent = false;
  #reloading: number | undefined;

  constructor(private readonly app: App) {
    const inFull = dateFormat(app, "long");
    this.#dateOf = dateFormat(app, "medium");
    // A search finds a month by its short name and by its whole one.
    const datesOf: DateFormat = (time) => `${this.#dateOf(time)} ${inFull(time)}`;
    this.#search = new Search({
      about: (entry) => searchText(app, entry, datesOf),
      outcome: (result, players) =>
        outcomeOf(app, result, sideByName(readPractice(app.library.progress), players)),
      sgf: async ({ id }) => (await app.library.games.current(id)).text,
      onRead: () => app.update(),
    });
    void this.#load().then(() => this.#askServers());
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
    const found = this.#search.find(this.#entries ?? [], this.#query);
    const showMore = (): void => {
      this.#shown += BATCH;
      app.update();
    };
    const { trouble } = app.library;
    const hasGames = Boolean(this.#entries?.length);
    return html`${when(app.library.isOutOfReach, () => html`<p class="trouble">${app.messages.notice["storage-silent"]}</p>`)}
      ${when(trouble, () => html`<p class="trouble">${trouble && app.messages.unsaved[trouble]}</p>`)}
      <div class="report" role="status">${this.#report.map((line) => html`<p>${line()}</p>`)}</div>
      ${hasGames ? this.#searchField() : html`<p>${this.#entries ? say.none : say.working}</p>`}
      ${when(hasGames && found.length === 0, () => html`<p>${this.#search.isReading ? say.working : say.noneFound}</p>`)}
      <div class="my-games stack">
        <ul class="entries">${repeat(
          found.slice(0, this.#shown),
          ({ entry }) => entry.id,
          (hit) => this.#row(hit),
        )}</ul>
        ${when(found.length > this.#shown, () => button(say.more(found.length - this.#shown), showMore))}
        ${when(this.#binned.length > 0 && !this.#query.trim(), () => this.#bin())}
      </div>
      <p class="quiet">${this.#isPersistent ? say.keptForGood : say.mayBeCleared}</p>
      ${this.#bar()}`;
  }

  onOtherTab(): void {
    clearTimeout(this.#reloading);
    this.#reloading = window.setTimeout(() => this.#load(), QUIET_MILLISECONDS);
  }

  /** Shows how some work went, and the list as it is afterwards. */
  async follow(work: Promise<Report>): Promise<void> {
    this.#report = [() => this.app.words.library.working];
    this.app.update();
    const report = await work;
    this.#undoById.clear();
    await this.#load();
    this.#report = report;
    this.app.update();
  }

  /** A deleted row stays even if a full store has erased its game, since Undo still works. */
  async #load(): Promise<void> {
    const { library } = this.app;
    const deletions = new Map(this.#undoById);
    await Promise.all(deletions.values());
    const [listed, inBin] = await Promise.all([
      library.games.list("game", "teach", "learn"),
      binned(library),
    ]);
    // Another tab may have put one back.
    for (const { id } of listed.filter((entry) => deletions.has(entry.id))) {
      this.#undoById.delete(id);
    }
    const ids = new Set(listed.map(({ id }) => id));
    const deleted = (this.#entries ?? []).filter(
      ({ id }) => this.#undoById.has(id) && !ids.has(id),
    );
    this.#entries = deleted.length > 0 ? [...listed, ...deleted].sort(latestFirst) : listed;
    this.#binned = inBin.filter(({ id }) => !this.#undoById.has(id));
    this.#lookInside();
    this.app.update();
  }

  /** With no answer, live games are listed as they last stood. */
  async #askServers(): Promise<void> {
    const { app } = this;
    const onBoard = app.document?.screen === "play" ? app.document.id : undefined;
    const live = this.#entries?.filter((entry) => isUnderWay(entry) && entry.id !== onBoard);
    if (live?.length) {
      await import("../live/rooms.ts")
        .then((part) => part.catchUp(app.library, app.language, live))
        .catch(() => undefined);
      await this.#load();
    }
  }

  #fail = (): undefined => {
    this.#report = [() => this.app.words.library.notChanged];
    this.#undoById.clear();
    void this.#load();
    return undefined;
  };

  #lookInside(): void {
    if (this.#query.trim()) {
      void this.#search.readCollections(this.#entries ?? []);
    }
  }

  #searchField(): Piece {
    const search = (query: string): void => {
      this.#query = query;
      this.#shown = BATCH;
      this.#lookInside();
      this.app.update();
    };
    const label = this.app.words.library.search;
    return html`<div class="field"><input type="search" aria-label=${label} placeholder=${label} @input=${onText(search)}></div>`;
  }

  #about({ entry, members: [first, ...others] }: Hit): Piece {
    const say = this.app.words.library;
    const found =
      first && html`<span>${say.foundIn(first.index + 1, first.title, others.length)}</span>`;
    const facts = factsOf(this.app, entry, this.#dateOf).map(
      (line) => html`<span class="quiet">${line}</span>`,
    );
    const sign = when(
      this.app.library.isUnsaved(entry),
      () => html`<mark>${this.app.messages.unsaved.sign}</mark> `,
    );
    return html`${picture(entry.summary.rows.split(" "))}<span class="about"><b>${sign}${titleOf(this.app, entry)}</b>${found}${facts}</span>`;
  }

  #row(hit: Hit): Piece {
    const [{ app }, { entry }] = [this, hit];
    const say = app.words.library;
    const title = titleOf(app, entry);
    const isDeleted = this.#undoById.has(entry.id);
    const isOpen = entry.id === app.document?.id;
    const main = isDeleted
      ? html`<div class="gone" role="status">${this.#about(hit)}<p>${say.deleted(title)}</p></div>`
      : html`<button type="button" class="entry" aria-current=${isOpen} @click=${() => this.#open(hit)}>${this.#about(hit)}</button>`;
    const toggle = button(
      isDeleted ? app.messages.undo : say.remove(title),
      () => this.#toggle(entry),
      {
        icon: isDeleted ? undefined : BIN_ICON,
      },
    );
    return html`<li class=${isDeleted ? "just-deleted" : ""}>${main}${toggle}</li>`;
  }

  #bar(): Piece {
    const { app } = this;
    const say = app.words.library.backup;
    const make = tool(say.make, "file", () => this.follow(backUp(app)));
    const restore = fileTool("backup-file", say.restore, SYMBOLS.send, (files) =>
      this.follow(addFiles(app, files)),
    );
    return footBar([make, restore]);
  }

  #bin(): Piece {
    const say = this.app.words.library;
    const putBack = (entry: Entry): Promise<unknown> =>
      undelete(this.app.library, entry).then(() => this.#load(), this.#fail);
    const rows = this.#binned.slice(0, this.#shown).map(
      (entry) => html`<li><div class="gone">${this.#about({ entry, members: [] })}</div>
        ${button(say.putBack, () => putBack(entry))}</li>`,
    );
    return html`<details><summary>${say.bin(this.#binned.length, DAYS_IN_BIN)}</summary>
      <ul class="entries">${rows}</ul>
    </details>`;
  }

  #toggle(entry: Entry): void {
    const deletion = this.#undoById.get(entry.id);
    if (deletion) {
      this.#undoById.delete(entry.id);
      deletion.then((undo) => undo?.()).catch(this.#fail);
    } else {
      // A full store gives up older games from the bin.
      const makesRoom = this.app.library.trouble === "full";
      this.#undoById.set(entry.id, deleteAndClear(this.app, entry).catch(this.#fail));
      if (makesRoom) {
        void this.#load();
      }
    }
    this.app.update();
  }

  async #open({ entry, members: [found] }: Hit): Promise<void> {
    const { library } = this.app;
    await library.get(kindOf(entry.screen));
    const document = await library.heldOrStored(entry);
    if (document) {
      if (found && document.games[found.index]) {
        Object.assign(document, { screen: "review", index: found.index });
        presentGame(document.game);
      }
      this.app.open(document);
    } else {
      this.#report = [() => this.app.words.library.cannotRead];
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
