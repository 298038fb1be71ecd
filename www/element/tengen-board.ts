import { render } from "lit-html";
import { badArgument, text } from "../api/check.ts";
import { asFailure, failure } from "../api/errors.ts";
import { coreOf, Game } from "../api/game.ts";
import { ATTRIBUTES, BoardAttributes } from "./attributes.ts";
import { Board } from "./board.ts";
import { applyTerms, inlineText, loadGame } from "./content.ts";
import { listenToPointer } from "./pointer.ts";
import { faultIn, readSettings, readSize } from "./settings.ts";
import { shell, styleSheet } from "./shell.ts";
import { Surface } from "./surface.ts";

/** @internal The state behind an element, for Tengen's own app. */
export let boardOf: (element: TengenBoard) => Board;

/** A game, a record, a diagram or a problem on a Go board: `<tengen-board>`. */
export class TengenBoard extends BoardAttributes {
  static readonly observedAttributes: readonly string[] = [...ATTRIBUTES, "lang"];

  static {
    boardOf = (element) => element.#board;
  }

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #board: Board;
  readonly #surface: Surface;
  readonly #children = new MutationObserver(() => this.#followContent());
  #loading: AbortController | undefined;
  #ready: Promise<void> | undefined;
  #onSupplied: (() => void) | undefined;
  #loadedText = "";

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [styleSheet()];
    const host = {
      emit: (name: string, detail: object) => this.#emit(name, detail),
      setAttribute: (name: string, value: string) => this.setAttribute(name, value),
      reload: () => this.#load(),
      render: () => this.#render(),
    };
    this.#board = new Board(host, readSettings(this));
    this.#surface = new Surface(this.#board);
    this.#surface.canvas.part.add("canvas");
    listenToPointer(this.#board, this.#surface);
  }

  /** Settles when the board shows its content, and rejects if that cannot be loaded. */
  get ready(): Promise<void> {
    this.#ready ??= this.#board.isSupplied ? this.#untilSupplied() : this.#load();
    return this.#ready;
  }

  /** The game on the board, once it is ready. The board follows what a script does to it. */
  get game(): Game | undefined {
    return this.#board.game;
  }

  set game(game: Game) {
    if (!(game instanceof Game)) {
      throw badArgument("game", "a Game");
    }
    this.#loading?.abort();
    this.#loading = undefined;
    this.#loadedText = inlineText(this);
    this.#ready = this.#board.loadWords();
    this.#onSupplied?.();
    this.#board.setGame(game);
    if (this.#board.settings.mode === "problem") {
      this.#board.problem.retry();
    }
  }

  /** The number of the move that is shown. */
  get move(): number {
    return this.game?.moveNumber ?? Number(this.getAttribute("move"));
  }

  set move(moveNumber: number | null) {
    this.reflect("move", moveNumber);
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
    this.adoptEarlyProperties([...ATTRIBUTES, "game"]);
    this.#readSettings();
    this.#board.setActive(true);
    this.#render();
    this.#surface.connect();
    this.#children.observe(this, { childList: true, characterData: true, subtree: true });
    this.#followContent();
    if (!this.#board.isSupplied) {
      void this.ready;
    }
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#board.setActive(false);
    this.#surface.disconnect();
    this.#children.disconnect();
  }

  /** @internal */
  attributeChangedCallback(name: string, before: string | null, value: string | null): void {
    if (value === before && name !== "move") {
      return;
    }
    const board = this.#board;
    this.#readSettings();
    const isFromRecord = board.hasGame && !this.#loading && (this.src || this.#loadedText);
    const gameAttributes = isFromRecord ? ["src"] : ["src", "size", "handicap", "rules", "komi"];
    const hasFailedToLoad = board.failure !== undefined && !board.isSupplied;
    if (!this.#ready) {
      return;
    }
    if (board.hasGame) {
      this.#report(faultIn(this, name));
    }
    if (board.hasGame && !this.#loading && (name === "rules" || name === "komi")) {
      this.#changeTerms(name);
    } else if (gameAttributes.includes(name) || (name === "mode" && hasFailedToLoad)) {
      this.#load();
    } else if (board.hasGame && (name === "move" || name === "mode")) {
      this.#goToStart(name === "move");
    } else if (name === "opponent") {
      board.restart();
    }
  }

  #readSettings(): void {
    const board = this.#board;
    const before = board.settings.language;
    board.settings = readSettings(this);
    board.refresh();
    if (board.settings.language !== before && board.hasWords) {
      void board.loadWords();
    }
  }

  #changeTerms(name: string): void {
    const game = this.#board.game as Game;
    const followsRules = !this.hasAttribute("komi") && !this.src && !this.#loadedText;
    try {
      applyTerms(this, game, name === "rules" && followsRules ? [name, "komi"] : [name]);
    } catch (thrown) {
      this.#report(thrown);
    }
  }

  #report(fault: unknown): void {
    if (fault) {
      const { code, message } = asFailure(fault, "bad-argument");
      this.#emit("tengen-error", { code, message });
    }
  }

  #goToStart(mustMove: boolean): void {
    const board = this.#board;
    const { mode } = board.settings;
    const wanted = Number.parseInt(this.getAttribute("move") ?? "", 10);
    board.ending.leaveTrial();
    board.problem.isShowingSolution = false;
    if (mode === "problem") {
      board.problem.retry();
    } else if (mustMove) {
      const usual = mode === "review" ? 0 : Number.POSITIVE_INFINITY;
      board.game?.goTo(wanted >= 0 ? wanted : usual);
    }
    board.restart();
  }

  #followContent(): void {
    if (this.#ready && !this.#loading && inlineText(this) !== this.#loadedText) {
      this.#load();
    }
  }

  #untilSupplied(): Promise<void> {
    return new Promise((resolve) => {
      this.#onSupplied = resolve;
    });
  }

  #load(): Promise<void> {
    this.#loading?.abort();
    this.#loading = new AbortController();
    this.#ready = this.#show(this.#loading.signal);
    // The failure is shown in place, so a page that never asks needs no warning.
    this.#ready.catch(() => undefined);
    return this.#ready;
  }

  async #show(signal: AbortSignal): Promise<void> {
    // Attributes that are set together cause one load.
    await undefined;
    const load = async (): Promise<Game> => {
      signal.throwIfAborted();
      // A failure, too, needs its words.
      const game = loadGame(this, signal);
      await Promise.all([game.catch(() => undefined), this.#board.loadWords()]);
      return game;
    };
    const [outcome] = await Promise.allSettled([load()]);
    if (signal.aborted) {
      return this.#ready;
    }
    this.#loading = undefined;
    this.#loadedText = inlineText(this);
    if (outcome.status === "rejected") {
      const error = asFailure(outcome.reason, "load-failed");
      this.#board.fail(error);
      this.#render();
      this.#report(error);
      throw error;
    }
    this.#board.setGame(outcome.value);
    this.#goToStart(true);
    this.#render();
    for (const name of ATTRIBUTES) {
      this.#report(faultIn(this, name));
    }
  }

  #emit(name: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  #render(): void {
    const hadFocus = this.#root.activeElement !== null;
    render(shell(this.#board, this.#surface), this.#root);
    // The space is kept free from the start, so it follows the attribute and not the record.
    const [width = 1, height = 1] = readSize(this) ?? [];
    const stage = this.#root.querySelector<HTMLElement>(".frame");
    stage?.style.setProperty("--shape", `${(width + 1.16) / (height + 1.16) || 1}`);
    if (hadFocus && this.#root.activeElement === null) {
      this.focus({ preventScroll: true });
    }
    this.#surface.schedule();
  }
}
