import { render } from "lit-html";
import { asFailure } from "../../api/errors.ts";
import type { ReadonlyGame } from "../../api/game.ts";
import { loadBoard } from "../../api/init.ts";
import { type Controller, defineElement, type Task, takeBoard, Work } from "../../element/host.ts";
import { appCatalogue, type FeatureMessages, featureCatalogue } from "../../messages/app.ts";
import { boardCatalogue } from "../../messages/board.ts";
import type { AppMessages } from "../../messages/en/app.ts";
import { oncePerBatch } from "../../ui/batch.ts";
import { type Dialog, switchDialog } from "../../ui/dialog.ts";
import { addressOf, freshDocument, type GameDocument } from "../library/document.ts";
import { FIRST_RELEASE_PREFIX, Library, WORKSHEET_KEY } from "../library/index.ts";
import {
  isAboutPreferences,
  type Preferences,
  readPreferences,
  writePreferences,
} from "../library/preferences.ts";
import type { App } from "./app.ts";
import { frame, noticeBoard } from "./frame.ts";
import { Notices } from "./notices.ts";
import { screenInAddress } from "./router.ts";
import type { Screen, Screens } from "./screen.ts";

defineElement();

/** The page round the board. It goes from screen to screen, and renders the one that is open. */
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
  #screen: Screen | undefined;
  #stopSaving: (() => void) | undefined;
  #stay = new AbortController();
  #visits = 0;
  #migration: Promise<void> | undefined;

  constructor(private readonly screens: Screens) {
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

  get language(): string {
    const { language } = this.preferences;
    return appCatalogue.pick([language, ...navigator.languages]);
  }

  get messages(): AppMessages {
    return appCatalogue.get(this.language);
  }

  get document(): GameDocument | undefined {
    return this.#screen?.document;
  }

  get words(): FeatureMessages {
    return featureCatalogue.get(this.language);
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
    this.go(addressOf(opened.screen));
    scrollTo(0, 0);
    this.element.shadowRoot?.querySelector(".panel")?.scrollTo(0, 0);
  }

  startGame(game: ReadonlyGame, opponent?: string): void {
    this.open(Object.assign(freshDocument(game, "play"), { opponent, isChosen: true }));
  }

  showDialog(dialog: Dialog | undefined): void {
    this.dialog = dialog;
    this.update();
  }

  async load<Part>(loading: Promise<Part>): Promise<Part> {
    const [part] = await Promise.all([loading, featureCatalogue.load(this.language)]);
    return part;
  }

  async use<Part>(loading: Promise<Part>, action: (part: Part) => unknown): Promise<void> {
    const part = await this.load(loading).catch(() => this.notices.notify("part-failed"));
    if (part) {
      this.notices.dismiss("part-failed");
      await action(part);
    }
  }

  startWork<T>(task: Task<T>, onEnd?: (work: Work<T>) => void): Work<T> {
    return new Work(this.#stay.signal, task, (work) => {
      if (!work.isRunning) {
        onEnd?.(work);
      }
      this.board.update();
    });
  }

  show(game: ReadonlyGame, controller: Controller): void {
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
    const screen = await screenInAddress(this, this.screens).catch(() => {
      this.notices.notify("part-failed");
      return this.#screen ?? this.screens.play(this, "");
    });
    if (visit === this.#visits && screen !== this.#screen) {
      this.#enter(screen);
    }
  }

  async #migrate(): Promise<void> {
    if (this.library.store.idsAfter(FIRST_RELEASE_PREFIX).length > 0) {
      await this.use(import("../library/migration.ts"), (part) => part.migrate(this.library));
    }
    if (this.library.store.idsAfter(WORKSHEET_KEY).length > 0) {
      await this.use(import("../library/worksheet.ts"), (part) =>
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
    const inUse = [
      appCatalogue,
      boardCatalogue,
      ...(featureCatalogue.isEmpty ? [] : [featureCatalogue]),
    ];
    await Promise.all(inUse.map((catalogue) => catalogue.load(this.language)));
    document.documentElement.lang = boardCatalogue.get(this.language).tag;
    document.title = `${this.messages.name} · ${this.messages.tagline}`;
    this.board.update();
  }

  #enter(screen: Screen): void {
    this.#stopSaving?.();
    this.#stay.abort();
    this.#stay = new AbortController();
    this.#screen?.leave?.();
    this.#screen = screen;
    this.board.setAids({ groupList: "open" });
    if (screen.page) {
      this.board.show(undefined);
    }
    screen.enter?.(this.#stay.signal);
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
    const { opponent, numbers, overlays, crop } = this.#screen?.attributes?.() ?? {};
    element.opponent = opponent ?? null;
    element.crop = crop ?? null;
    element.numbers = numbers ?? null;
    element.overlays = overlays ?? preferences.overlays;
    element.sound = preferences.sound;
    element.lang = this.language;
    document.documentElement.dataset.theme = preferences.theme;
    this.update();
  }

  #render(): void {
    const { board, element } = this;
    const hasWords = !appCatalogue.isEmpty && !boardCatalogue.isEmpty;
    const hasBoard = this.#screen !== undefined || board.state.failure !== undefined;
    if (hasBoard) {
      document.querySelector(".first-look")?.remove();
      render(hasWords ? frame(this, this.#screen) : element, document.body);
    }
    element.className = this.#screen?.boardClass?.() ?? "";
    const slots = board.hasGame && !board.state.trial ? this.#screen?.slots?.() : undefined;
    render([hasWords && !this.#screen?.page ? noticeBoard(this) : undefined, slots], element);
    if (this.dialog !== this.#renderedDialog) {
      this.#renderedDialog = this.dialog;
      switchDialog(this.dialog !== undefined, () => this.#focusOnScreen());
    }
  }

  #focusOnScreen(): void {
    const target = this.#screen?.page ? document.querySelector("main") : this.element;
    target?.focus({ preventScroll: true });
  }
}
