import { render } from "lit-html";
import { asFailure } from "../../api/errors.ts";
import { type ReadonlyGame, watch } from "../../api/game.ts";
import { loadBoard } from "../../api/load-board.ts";
import { STALL_MILLISECONDS, within } from "../../api/patience.ts";
import { type Controller, PageBoard, type Task, Work } from "../../element/host.ts";
import { appCatalogue, type FeatureMessages, featureCatalogue } from "../../messages/app.ts";
import { boardCatalogue } from "../../messages/board.ts";
import type { AppMessages } from "../../messages/en/app.ts";
import { oncePerBatch } from "../../ui/batch.ts";
import { type Dialog, switchDialog } from "../../ui/dialog.ts";
import { addressOf, draftOf, type GameDocument } from "../library/document.ts";
import { Library } from "../library/index.ts";
import {
  isAboutPreferences,
  type Preferences,
  readPreferences,
  writePreferences,
} from "../library/preferences.ts";
import type { App, Companion } from "./app.ts";
import { frame, noticeBoard } from "./frame.ts";
import { Notices } from "./notices.ts";
import { screenInAddress } from "./router.ts";
import type { Screen, Screens } from "./screen.ts";

/** The page round the board. It goes from screen to screen, and renders the one that is open. */
export class Shell implements App {
  readonly update = oncePerBatch(() => this.#render());
  readonly pageBoard = new PageBoard({
    reload: () => this.refresh(),
    setOverlays: (overlays) => this.prefer({ overlays }),
    onChange: this.update,
  });
  readonly element = this.pageBoard.element;
  readonly board = this.pageBoard.board;
  readonly notices: Notices = new Notices(this);
  readonly library = new Library(window, {
    notify: (code) => this.notices.notify(code),
    onChange: () => {
      this.#screen?.onLibraryChange?.();
      this.update();
    },
    onStored: oncePerBatch(() => this.#otherTabs.postMessage("stored")),
    onBack: () => {
      this.notices.shown.delete("storage-silent");
      this.#start = undefined;
      this.refresh();
    },
    onStale: () => this.refresh(),
  });
  readonly companions = new Set<Companion>();
  preferences: Preferences = readPreferences(this.library.local);
  dialog: Dialog | undefined;
  #renderedDialog: Dialog | undefined;
  #renderedNotice: Element | undefined;
  #screen: Screen | undefined;
  #stopSaving: (() => void) | undefined;
  #stay = new AbortController();
  #visits = 0;
  /** How often the user has followed a link or gone back. */
  #departures = 0;
  #start: Promise<void> | undefined;
  readonly #otherTabs = new BroadcastChannel("tengen");

  constructor(private readonly screens: Screens) {
    this.#applyPreferences();
    addEventListener("hashchange", () => {
      this.showDialog(undefined);
      this.notices.dismissPassing();
      this.refresh();
    });
    addEventListener("popstate", () => this.#departures++);
    this.element.addEventListener("tengen-move", () => this.notices.dismiss("open"));
    addEventListener("storage", (event) => this.#onStorage(event));
    this.#otherTabs.onmessage = () => this.#onOtherTab();
    document.addEventListener("visibilitychange", () => this.#onReturn());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#onReturn());
    addEventListener("beforeunload", (event) => this.library.isAtRisk && event.preventDefault());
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

  get exportable(): GameDocument | undefined {
    return this.document ?? this.#screen?.watched?.();
  }

  get isBoardPrivate(): boolean {
    return this.#screen?.isPrivate?.() ?? false;
  }

  get words(): FeatureMessages {
    return featureCatalogue.get(this.language);
  }

  prefer(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    writePreferences(this.library.local, changes);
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
    this.pageBoard.scrollToTop();
  }

  startGame(game: ReadonlyGame, opponent?: string): void {
    this.open(Object.assign(draftOf(game, "play"), { opponent, isChosen: true }));
  }

  showDialog(dialog: Dialog | undefined): void {
    this.dialog = dialog;
    this.update();
  }

  async load<Part>(loading: Promise<Part>): Promise<Part> {
    const needs = [featureCatalogue.load(this.language), this.library.loadProgress()];
    const [part] = await within(2 * STALL_MILLISECONDS, Promise.all([loading, ...needs]));
    return part;
  }

  async use<Part>(loading: Promise<Part>, action: (part: Part) => unknown): Promise<void> {
    const part = await this.load(loading).catch(() => this.notices.notify("part-failed"));
    if (part) {
      this.notices.dismiss("part-failed");
      await action(part);
    }
  }

  useHere<Part>(loading: Promise<Part>, action: (part: Part) => unknown): Promise<void> {
    const departures = this.#departures;
    return this.use(loading, (part) => departures === this.#departures && action(part));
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
    this.#start ??= this.#startLibrary();
    await this.#start;
    await this.library.catchUp();
    const screen = await within(2 * STALL_MILLISECONDS, screenInAddress(this, this.screens)).catch(
      () => {
        this.notices.notify("part-failed");
        return this.#screen ?? this.screens.play(this, "");
      },
    );
    if (visit === this.#visits && screen !== this.#screen) {
      this.#enter(screen);
    }
  }

  async #startLibrary(): Promise<void> {
    const { library } = this;
    await library.start();
    if (library.hasEarlierData) {
      await this.use(import("../library/migration/index.ts"), (part) =>
        part.migrate(library, this.messages.worksheet, this.language),
      );
    }
  }

  #onStorage({ key }: StorageEvent): void {
    if (isAboutPreferences(key)) {
      this.preferences = readPreferences(this.library.local);
      this.#applyPreferences();
      void this.#loadWords();
    }
  }

  async #onOtherTab(): Promise<void> {
    const { library, document: opened } = this;
    this.dialog?.onOtherTab?.();
    await library.hearOfOtherTab();
    if (!document.hidden && opened && (await library.shouldFollow(opened))) {
      this.refresh();
    }
  }

  /** It may be another day by now, and a page that slept has heard nothing of other tabs. */
  async #onReturn(): Promise<void> {
    const { library, document: opened } = this;
    if (!document.hidden && this.#screen) {
      await library.recover();
      await library.hearOfOtherTab();
      if (opened && (await library.games.newerEntry(opened))) {
        this.refresh();
      }
    }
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
    this.board.setAids({ drawer: undefined, listsAllGroups: false });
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
    this.#stopSaving = opened && watch(opened.game, (author) => this.library.save(opened, author));
    if (opened) {
      this.library.save(opened, "page");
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
    const companions = [...this.companions];
    for (const companion of companions) {
      companion.onChange();
    }
    const hasWords = !appCatalogue.isEmpty && !boardCatalogue.isEmpty;
    const hasBoard = this.#screen !== undefined || board.state.failure !== undefined;
    if (hasBoard) {
      document.querySelector(".first-look")?.remove();
      render(hasWords ? frame(this, this.#screen) : element, document.body);
    }
    this.pageBoard.setLooks(this.#screen?.looks?.() ?? []);
    const slots =
      board.hasGame && !board.state.trial
        ? [companions.map((companion) => companion.slots()), this.#screen?.slots?.()]
        : undefined;
    render([hasWords && !this.#screen?.page ? noticeBoard(this) : undefined, slots], element);
    const notice = [...document.querySelectorAll(".notice")].at(-1);
    if (notice !== this.#renderedNotice) {
      this.#renderedNotice = notice;
      queueMicrotask(() => notice?.scrollIntoView({ block: "nearest" }));
    }
    if (this.dialog !== this.#renderedDialog) {
      this.#renderedDialog = this.dialog;
      switchDialog(this.dialog !== undefined, () => this.#focusOnScreen());
    }
  }

  #focusOnScreen(): void {
    const target = this.#screen?.page ? document.querySelector("main") : this.element;
    target?.focus({ preventScroll: true });
    // With no cursor, a second Enter on what closed the dialog plays no stone.
    this.board.pointAt(undefined);
  }
}
