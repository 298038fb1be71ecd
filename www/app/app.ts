import { render } from "lit-html";
import { asFailure } from "../api/errors.ts";
import type { Game } from "../api/game.ts";
import { init } from "../api/init.ts";
import type { Board } from "../element/board.ts";
import { boardOf, type TengenBoard } from "../element/tengen-board.ts";
import { appCatalogue } from "../messages/app.ts";
import type { AppMessages } from "../messages/en/app.ts";
import { type Catalogue, type Language, languageTag, pickLanguage } from "../messages/language.ts";
import { Desk, freshDocument } from "./desk.ts";
import type { GameDocument } from "./document.ts";
import type { Dialog, Place } from "./place.ts";
import * as play from "./play/index.ts";
import { placeInAddress } from "./router.ts";
import { screen } from "./screen.ts";
import { Library } from "./storage/library.ts";
import { type Preferences, readPreferences, writePreferences } from "./storage/preferences.ts";
import { Store } from "./storage/store.ts";

export type NoticeCode = keyof AppMessages["notice"];

const PLACE_ATTRIBUTES = ["mode", "opponent", "numbers", "crop", "overlays"] as const;

/** The page round the board: its place, its saved games, its notices and its dialog. */
export class App {
  readonly element: TengenBoard = document.createElement("tengen-board");
  readonly board: Board = boardOf(this.element);
  /** Each notice is a function, so that it follows a change of language. */
  readonly notices = new Map<string, () => string>();
  readonly #dismissed = new Set<string>();
  readonly store = new Store(
    () => localStorage,
    (trouble) => this.notify(trouble),
  );
  readonly desk = new Desk(
    new Library(this.store, () => this.notify("other-tab")),
    new Store(
      () => sessionStorage,
      () => undefined,
    ),
  );
  preferences: Preferences = readPreferences(this.store);
  place: Place | undefined;
  dialog: Dialog | undefined;
  #visits = 0;

  get language(): Language {
    const { language } = this.preferences;
    return language === "auto" ? pickLanguage(navigator.languages) : language;
  }

  get messages(): AppMessages {
    return appCatalogue.get(this.language);
  }

  /** A catalogue's sentences in the user's language. */
  speak<Messages>(catalogue: Catalogue<Messages>): Messages {
    return catalogue[this.language];
  }

  start(): void {
    const { board } = this;
    board.showsGroupList = true;
    board.onRender = () => this.#render();
    board.onRematch = (game) => this.startGame(game, this.place?.document?.opponent);
    board.host.reload = () => void this.#visit();
    board.host.setAttribute = (_, overlays) => this.prefer({ overlays });
    board.isSupplied = true;
    this.#dress();
    this.store.watch(() => this.desk.keepApart());
    addEventListener("hashchange", () => void this.#visit());
    void this.#visit();
  }

  /** Draws the page again, once for each batch of changes. */
  update(): void {
    this.board.redraw();
  }

  /** Goes to an address within the app, such as `review` or `learn/ko`. */
  go(address: string): void {
    if (location.hash !== `#${address}`) {
      history.pushState(null, "", `#${address}`);
    }
    void this.#visit();
  }

  /** Shows a document in its place. The one that was open stays among the recent games. */
  open(opened: GameDocument): void {
    this.dialog = undefined;
    this.desk.put(opened);
    this.desk.save(opened);
    this.go(opened.place);
    scrollTo(0, 0);
    this.element.shadowRoot?.querySelector(".panel")?.scrollTo(0, 0);
  }

  startGame(game: Game, opponent?: string): void {
    this.open(Object.assign(freshDocument(game, "play"), { opponent }));
  }

  /** Puts a game on the board, with the attributes that the place now asks for. */
  show(game: Game): void {
    this.#dress();
    this.element.game = game;
  }

  prefer(changes: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...changes };
    writePreferences(this.store, this.preferences);
    this.#dress();
    void this.#loadWords();
  }

  showDialog(dialog: Dialog | undefined): void {
    this.dialog = dialog;
    this.update();
  }

  /** Runs a part of the app that loads on demand, and says so if it does not load. */
  async use<Part>(loading: Promise<Part>, action: (part: Part) => unknown): Promise<void> {
    const part = await loading.catch(() => this.notify("part-failed"));
    if (part) {
      await action(part);
    }
  }

  /** A storage notice that was closed stays closed, or every move would bring it back. */
  notify(code: NoticeCode): void {
    if (!this.notices.has(code) && !(code.startsWith("storage") && this.#dismissed.has(code))) {
      this.tell(code, () => this.messages.notice[code]);
    }
  }

  tell(topic: string, sentence: () => string): void {
    this.notices.set(topic, sentence);
    this.update();
  }

  dismiss(topic: string): void {
    this.notices.delete(topic);
    this.#dismissed.add(topic);
    this.update();
  }

  async #visit(): Promise<void> {
    const visit = ++this.#visits;
    try {
      await Promise.all([init(), this.#loadWords()]);
    } catch (thrown) {
      this.board.fail(asFailure(thrown, "wasm-failed"));
      return;
    }
    const place = await placeInAddress(this).catch(() => {
      this.notify("part-failed");
      return this.place ?? play.open(this, "");
    });
    if (visit === this.#visits && place !== this.place) {
      this.#enter(place);
    }
  }

  async #loadWords(): Promise<void> {
    await Promise.all([appCatalogue.load(this.language), this.board.loadWords()]);
    document.title = `${this.messages.name} · ${this.messages.tagline}`;
    this.update();
  }

  #enter(place: Place): void {
    this.place?.leave?.();
    this.board.guide = undefined;
    this.place = place;
    this.#dress();
    if (place.document) {
      this.element.game = place.document.game;
    }
    place.enter?.();
  }

  /** Brings the page and the board into line with the preferences and the place. */
  #dress(): void {
    const { element, preferences } = this;
    const wanted = { overlays: preferences.overlays, ...this.place?.attributes() };
    for (const name of PLACE_ATTRIBUTES) {
      Reflect.set(element, name, wanted[name] ?? null);
    }
    element.sound = preferences.sound;
    element.lang = languageTag(this.language);
    document.documentElement.lang = element.lang;
    document.documentElement.dataset.theme = preferences.theme;
    this.update();
  }

  #render(): void {
    const open = this.place?.document;
    if (open && this.board.hasGame) {
      this.desk.save(open);
    }
    const hasWords = !appCatalogue.isEmpty && this.board.hasWords;
    if (hasWords || this.board.failure) {
      render(hasWords ? screen(this) : this.element, document.body);
    }
    render(this.board.hasGame ? this.place?.slots?.() : undefined, this.element);
    const dialog = document.querySelector<HTMLDialogElement>("body > dialog");
    if (this.dialog && !dialog?.open) {
      dialog?.showModal();
    } else if (!this.dialog) {
      dialog?.close();
    }
  }
}
