import { render } from "lit-html";
import { badArgument, options, text } from "../api/check.ts";
import { failure } from "../api/errors.ts";
import { coreOf, type Game, isGame } from "../api/game.ts";
import { addSentences, boardCatalogue } from "../messages/board.ts";
import type { Sentences } from "../messages/sentences.ts";
import { ATTRIBUTES, BoardAttributes } from "./attributes.ts";
import { Board, type Owner } from "./board.ts";
import { WaitingController } from "./controller.ts";
import { extras } from "./extras.ts";
import { FocusKeeper } from "./focus.ts";
import type { Loader } from "./loader.ts";
import { listenToPointer } from "./pointer.ts";
import { readSettings, readSize } from "./settings.ts";
import { addStyles, shell } from "./shell.ts";
import { Surface } from "./surface.ts";

/** @internal Hands the board to an owner who shows games on it, so that the element loads none. */
export let takeBoard: (element: TengenBoard, owner: Owner) => Board;

function share(take: typeof takeBoard): void {
  takeBoard = take;
}

/** What brings a tag's own content onto its board. A page that owns its one board needs none. */
let LoaderClass: typeof Loader | undefined;

const connected = new Set<TengenBoard>();

/** A game, a record, a diagram or a problem on a Go board: `<tengen-board>`. */
export class TengenBoard extends BoardAttributes {
  static readonly observedAttributes: readonly string[] = [...ATTRIBUTES, "lang"];

  // biome-ignore lint/correctness/noUnusedPrivateClassMembers: Safari 15 has no `static {}`.
  static #shared = share((element, owner) => {
    element.#owner = owner;
    element.#firstGame = new Promise((resolve) => {
      element.#onFirstGame = resolve;
    });
    return element.#board;
  });

  /** Gives every board a site's own sentences, for a new language or over one of Tengen's. */
  static addSentences(language: string, sentences: Sentences): void {
    addSentences(text(language, "the language"), options(sentences, "the sentences") as Sentences);
    for (const element of connected) {
      element.#readSettings();
      element.#loader?.loadWords().catch(() => undefined);
    }
  }

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #board: Board;
  readonly #surface: Surface;
  readonly #focusKeeper: FocusKeeper;
  readonly #children = new MutationObserver(() => this.#loader?.followContent());
  readonly #loader: Loader | undefined;
  #firstGame: Promise<void> | undefined;
  readonly #addedStyles = new Set<string>();
  #owner: Owner | undefined;
  #onFirstGame: (() => void) | undefined;

  constructor() {
    super();
    addStyles(this.#root);
    const host = {
      emit: (name: string, detail: object) => this.#emit(name, detail),
      render: () => this.#render(),
      addStyles: (styles: string) => this.#addStyles(styles),
      reload: () => (this.#owner ? this.#owner.reload() : void this.#loader?.load()),
      setOverlays: (overlays: string) =>
        this.#owner ? this.#owner.setOverlays(overlays) : this.setAttribute("overlays", overlays),
      onChange: () => this.#owner?.onChange(),
      collection: () => {
        const collection = this.#loader?.collection;
        return collection?.file.count === 1 ? undefined : collection;
      },
      choose: (index: number) => {
        this.#loader?.showGame(index);
        this.#emit("tengen-navigate", { moveNumber: this.move });
      },
    };
    const settings = readSettings(this);
    this.#board = new Board(host, settings, () => new WaitingController(settings.mode));
    this.#loader = LoaderClass && new LoaderClass(this, this.#board);
    this.#focusKeeper = new FocusKeeper(this.#root, this.#board);
    this.#surface = new Surface(this.#board);
    this.#surface.canvas.part.add("canvas");
    listenToPointer(this.#board, this.#surface);
  }

  /** Settles when the board shows its content, and rejects if that cannot be loaded. */
  get ready(): Promise<void> {
    return this.#loader?.ready ?? this.#loader?.load() ?? (this.#firstGame as Promise<void>);
  }

  /** The game on the board, once it is ready. The board follows what a script does to it. */
  get game(): Game | undefined {
    return this.#board.state.game;
  }

  set game(game: Game) {
    if (!isGame(game)) {
      throw badArgument("game", "a Game");
    }
    this.#loader?.take(game);
  }

  /** The number of the move that is shown. */
  get move(): number {
    return this.game?.moveNumber ?? Number(this.getAttribute("move"));
  }

  set move(moveNumber: number | null) {
    this.reflect("move", moveNumber);
  }

  /** Which game of a collection is shown, counted from 1. */
  get index(): number {
    return (this.#loader?.collection?.index ?? this.#loader?.wantedIndex ?? 0) + 1;
  }

  set index(gameNumber: number | null) {
    this.reflect("index", gameNumber);
  }

  /** A point's place in the viewport. */
  rectOf(point: string): DOMRect {
    if (!this.game) {
      throw failure("not-ready", "the board is not ready yet: await its `ready` first");
    }
    return this.#surface.rectOf(coreOf(this.game).parsePoint(text(point, "the point")));
  }

  /** Gives the board the keyboard. */
  override focus(options?: FocusOptions): void {
    this.#root.querySelector<HTMLElement>(".board")?.focus(options);
  }

  /** @internal */
  connectedCallback(): void {
    connected.add(this);
    this.adoptEarlyProperties([...ATTRIBUTES, "game"]);
    this.#readSettings();
    this.#board.setActive(true);
    this.#render();
    this.#surface.connect();
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    this.#loader?.followContent();
    void this.ready;
  }

  /** @internal */
  disconnectedCallback(): void {
    connected.delete(this);
    this.#board.setActive(false);
    this.#surface.disconnect();
    this.#children.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (value === before && name !== "move" && name !== "index") {
      return;
    }
    this.#readSettings();
    this.#loader?.followAttribute(name);
  }

  #readSettings(): void {
    const before = this.#board.state.settings;
    const settings = readSettings(this);
    this.#board.configure(settings);
    if (settings.mode !== before.mode) {
      this.#loader?.changeMode();
    }
    if (settings.language !== before.language && !boardCatalogue.isEmpty) {
      void this.#loader?.loadWords();
    }
  }

  #emit(name: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  #addStyles(styles: string): void {
    if (!this.#addedStyles.has(styles)) {
      this.#addedStyles.add(styles);
      addStyles(this.#root, styles);
    }
  }

  #render(): void {
    if (extras) {
      this.#addStyles(extras.styles);
    }
    const focused = this.#root.activeElement;
    render(shell(this.#board, this.#surface), this.#root);
    // The space is kept free from the start, so it follows the attribute and not the record.
    const [width = 1, height = 1] = readSize(this) ?? [];
    const stage = this.#root.querySelector<HTMLElement>(".frame");
    stage?.style.setProperty("--shape", `${(width + 1.16) / (height + 1.16) || 1}`);
    this.#focusKeeper.follow(focused);
    this.#surface.schedule();
    if (this.#board.hasGame) {
      this.#onFirstGame?.();
    }
  }
}

/** @internal A server has no registry, and a page may load the script twice. Tags made from now on get the loader. */
export function defineElement(loader?: typeof Loader): void {
  LoaderClass = loader;
  if (globalThis.customElements && !customElements.get("tengen-board")) {
    customElements.define("tengen-board", TengenBoard);
  }
}
