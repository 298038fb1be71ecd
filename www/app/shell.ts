import { render } from "lit-html";
import { asFailure } from "../api/errors.ts";
import type { Game } from "../api/game.ts";
import { loadBoard } from "../api/init.ts";
import { type Controller, defineElement, takeBoard } from "../element/host.ts";
import { appCatalogue } from "../messages/app.ts";
import { boardCatalogue } from "../messages/board.ts";
import type { AppMessages } from "../messages/en/app.ts";
import { type Catalogue, type Language, languageTag, pickLanguage } from "../messages/language.ts";
import { oncePerBatch } from "../ui/batch.ts";
import { type Dialog, switchDialog } from "../ui/dialog.ts";
import type { App } from "./app.ts";
import { addressOf, freshDocument, type GameDocument } from "./document.ts";
import { FIRST_RELEASE_PREFIX, Library, WORKSHEET_KEY } from "./library/index.ts";
import {
  isAboutPreferences,
  type Preferences,
  readPreferences,
  writePreferences,
} from "./library/preferences.ts";
import { Notices } from "./notices.ts";
import type { Place, Places } from "./place.ts";
import { placeInAddress } from "./router.ts";
import { noticeBoard, screen } from "./screen.ts";

defineElement();

/** The page round the board. It goes from place to place, and renders the one that is open. */
export class Shell implements App {
  readonly update = oncePerBatch(() => this.#render());
  readonly element = document.createElement("tengen-board");
  readonly board = takeBoard(this.element, {
    reload: () => this.refresh(),
    setOverlays: (overlays) => this.prefer({ overlays }),
    onChange: this.update,
  });
  readonly notices: Notices = new Notices(this);
  readonly library = new Library(window, {
    notify: (code) => this.notices.notify(code),
    onWork: this.update,
    onStale: () => this.refresh(),
  });
  preferences: Preferences = readPreferences(this.library.store);
  dialog: Dialog | undefined;
  #renderedDialog: Dialog | undefined;
  #place: Place | undefined;
  #stopSaving: (() => void) | undefined;
  #visits = 0;
  #migration: Promise<void> | undefined;

  constructor(private readonly places: Places) {
    this.#applyPreferences();
    addEventListener("hashchange", () => {
      this.showDialog(undefined);
      this.notices.dismissPassing();
      this.refresh();
    });
    this.element.addEventListener("tengen-move", () => this.notices.dismiss("open"));
    addEventListener("storage", (event) => this.#onOtherTab(event));
    document.addEventListener("visibilitychange", () => this.#onReturn());
    addEventListener("pageshow", () => this.#onReturn());
    addEventListener(
      "beforeunload",
      (event) => this.library.store.trouble && event.preventDefault(),
    );
    void this.#visit();
  }

  get language(): Language {
    const { language } = this.preferences;
    return language === "auto" ? pickLanguage(navigator.languages) : language;
  }

  get messages(): AppMessages {
    return appCatalogue.get(this.language);
  }

  get document(): GameDocument | undefined {
    return this.#place?.document;
  }

  speak<Messages>(catalogue: Catalogue<Messages>): Messages {
    return catalogue[this.language];
  }

  prefer(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    writePreferences(this.library.store, changes);
    this.#applyPreferences();
    void this.#loadWords();
  }

  go(address: string): void {
    if (location.hash !== `#${address}`) {
      history.pushState(null, "", `#${address}`);
      this.notices.dismissPassing();
    }
    void this.#visit();
  }

  refresh(): void {
    void this.#visit();
  }

  open(opened: GameDocument): void {
    this.dialog = undefined;
    this.notices.dismissAboutGame();
    this.library.put(opened);
    this.go(addressOf(opened.place));
    scrollTo(0, 0);
    this.element.shadowRoot?.querySelector(".panel")?.scrollTo(0, 0);
  }

  startGame(game: Game, opponent?: string): void {
    this.open(Object.assign(freshDocument(game, "play"), { opponent, isChosen: true }));
  }

  showDialog(dialog: Dialog | undefined): void {
    this.dialog = dialog;
    this.update();
  }

  async use<Part>(loading: Promise<Part>, action: (part: Part) => unknown): Promise<void> {
    const part = await loading.catch(() => this.notices.notify("part-failed"));
    if (part) {
      this.notices.dismiss("part-failed");
      await action(part);
    }
  }

  show(game: Game, controller: Controller): void {
    this.element.mode = controller.mode;
    this.#applyPreferences();
    this.board.show(game, controller);
    this.#saveChanges();
  }

  async #visit(): Promise<void> {
    const visit = ++this.#visits;
    try {
      await Promise.all([loadBoard(), this.#loadWords()]);
    } catch (thrown) {
      this.board.show(asFailure(thrown, "wasm-failed"));
      return;
    }
    this.#migration ??= this.#migrate();
    await this.#migration;
    await this.library.catchUp();
    const place = await placeInAddress(this, this.places).catch(() => {
      this.notices.notify("part-failed");
      return this.#place ?? this.places.play(this, "");
    });
    if (visit === this.#visits && place !== this.#place) {
      this.#enter(place);
    }
  }

  async #migrate(): Promise<void> {
    if (this.library.store.idsAfter(FIRST_RELEASE_PREFIX).length > 0) {
      await this.use(import("./library/migration.ts"), (part) => part.migrate(this.library));
    }
    if (this.library.store.idsAfter(WORKSHEET_KEY).length > 0) {
      await this.use(import("./library/worksheet.ts"), (part) =>
        part.migrateWorksheet(this.library, this.messages.worksheet),
      );
    }
  }

  #onOtherTab({ key }: StorageEvent): void {
    const { library } = this;
    library.store.retry();
    if (isAboutPreferences(key)) {
      this.preferences = readPreferences(library.store);
      this.#applyPreferences();
      void this.#loadWords();
    } else if (!document.hidden && this.document && library.shouldFollow(this.document)) {
      this.refresh();
    }
    this.dialog?.onOtherTab?.();
    this.update();
  }

  #onReturn(): void {
    if (!document.hidden && this.document && this.library.games.newerEntry(this.document)) {
      this.refresh();
    }
    // It may be another day by now.
    this.update();
  }

  async #loadWords(): Promise<void> {
    await Promise.all([appCatalogue.load(this.language), boardCatalogue.load(this.language)]);
    document.title = `${this.messages.name} · ${this.messages.tagline}`;
    this.board.update();
  }

  #enter(place: Place): void {
    this.#stopSaving?.();
    this.#place?.leave?.();
    this.#place = place;
    this.board.setAids({ groupList: "open" });
    if (place.page) {
      this.board.show(undefined);
    }
    place.enter?.();
    this.#saveChanges();
  }

  /** From now on, for whichever of the document's games is chosen. */
  #saveChanges(): void {
    const opened = this.document;
    this.#stopSaving?.();
    this.#stopSaving = opened?.game.subscribe(() => this.library.save(opened));
    if (opened) {
      this.library.save(opened);
    }
  }

  #applyPreferences(): void {
    const { element, preferences } = this;
    const { opponent, numbers, overlays, crop } = this.#place?.attributes?.() ?? {};
    element.opponent = opponent ?? null;
    element.crop = crop ?? null;
    element.numbers = numbers ?? null;
    element.overlays = overlays ?? preferences.overlays;
    element.sound = preferences.sound;
    element.lang = languageTag(this.language);
    document.documentElement.lang = element.lang;
    document.documentElement.dataset.theme = preferences.theme;
    this.update();
  }

  #render(): void {
    const { board, element } = this;
    const hasWords = !appCatalogue.isEmpty && !boardCatalogue.isEmpty;
    const hasBoard = this.#place !== undefined || board.state.failure !== undefined;
    if (hasBoard) {
      document.querySelector(".first-look")?.remove();
      render(hasWords ? screen(this, this.#place) : element, document.body);
    }
    element.className = this.#place?.boardClass?.() ?? "";
    const slots = board.hasGame && !board.state.trial ? this.#place?.slots?.() : undefined;
    render([hasWords && !this.#place?.page ? noticeBoard(this) : undefined, slots], element);
    if (this.dialog !== this.#renderedDialog) {
      this.#renderedDialog = this.dialog;
      switchDialog(this.dialog !== undefined, () => this.#focusOnPlace());
    }
  }

  #focusOnPlace(): void {
    const target = this.#place?.page ? document.querySelector("main") : this.element;
    target?.focus({ preventScroll: true });
  }
}
