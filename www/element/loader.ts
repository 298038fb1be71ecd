import { badArgument, LARGEST_WHOLE } from "../api/check.ts";
import { asFailure } from "../api/errors.ts";
import { type Game, isGame } from "../api/game.ts";
import { onDemand } from "../api/modules.ts";
import type { RecordFile } from "../api/record-file.ts";
import { boardCatalogue } from "../messages/board.ts";
import { ATTRIBUTES, type BoardAttributes } from "./attributes.ts";
import type { Board, Collection } from "./board.ts";
import { applyTerms, gameOf, inlineText, loadContent } from "./content.ts";
import { WaitingController } from "./controller.ts";
import type { Mode } from "./mode.ts";
import { controllerFor, loadMode } from "./modes/index.ts";
import { faultIn } from "./settings.ts";

/** A live game comes as the function that puts it on the board. */
type Content = RecordFile | Game | (() => void);

const loadLive = onDemand(() => import("./live/embedded.ts"));

const GAME_OPTIONS = ["size", "handicap", "rules", "komi"];

/** Brings what an element asks for onto its board: the content, the mode and the language. */
export class Loader {
  /** Settles when the latest load is on show. There is none before the first. */
  ready: Promise<void> | undefined;
  /** The text inside the element, as it was at that load. */
  text = "";
  /** The file that the game on the board is from. */
  collection: Collection | undefined;
  #loading: AbortController | undefined;
  /** A change of `move` that comes before the mode has loaded is made again after it. */
  #isMovePending = false;

  constructor(
    private readonly element: BoardAttributes,
    private readonly board: Board,
  ) {}

  get isLoading(): boolean {
    return this.#loading !== undefined;
  }

  /** What the `index` attribute asks for, counted from 0. */
  get wantedIndex(): number {
    const { element } = this;
    return faultIn(element, "index") ? 0 : (Number(element.getAttribute("index")) || 1) - 1;
  }

  get #wantedMove(): number | undefined {
    const wanted = Number.parseInt(this.element.getAttribute("move") ?? "", 10);
    return wanted >= 0 ? Math.min(wanted, LARGEST_WHOLE) : undefined;
  }

  load(): Promise<void> {
    this.#loading?.abort();
    this.#loading = new AbortController();
    this.ready = this.#loadAndShow(this.#loading.signal);
    // The failure is shown in place, so a page that never asks needs no warning.
    this.ready.catch(() => undefined);
    return this.ready;
  }

  async loadWords(): Promise<void> {
    await boardCatalogue.load(this.board.state.settings.language);
    this.board.update();
  }

  /** Shows a script's own game in place of the content. */
  take(game: Game): void {
    this.#loading?.abort();
    this.#forgetLoad();
    this.board.show(game);
    this.#finishShowing(false);
  }

  followAttribute(name: string): void {
    const { board, element } = this;
    if (!this.ready) {
      return;
    }
    const isShown = board.hasGame && !this.isLoading;
    const isFromRecord = isShown && (element.src || this.text);
    const needingLoad = ["src", "live", "encoding", ...(isFromRecord ? [] : GAME_OPTIONS)];
    if (board.hasGame) {
      this.report(faultIn(element, name));
    }
    if (isShown && !element.live && (name === "rules" || name === "komi")) {
      this.#changeTerms(name);
    } else if (needingLoad.includes(name) || (name === "mode" && board.state.failure)) {
      this.load();
    } else if (board.hasGame && name === "move") {
      this.goToWantedMove();
    } else if (isShown && name === "index") {
      this.showWantedGame();
    }
  }

  followContent(): void {
    if (this.ready && !this.isLoading && inlineText(this.element) !== this.text) {
      this.load();
    }
  }

  changeMode(): void {
    const { board } = this;
    const { game, failure } = board.state;
    board.show(game ?? failure, controllerFor(this.element.mode, board));
    if (game && !this.isLoading && board.controller instanceof WaitingController) {
      this.#finishShowing(true);
    }
  }

  goToWantedMove(): void {
    const { board } = this;
    this.#isMovePending = board.controller instanceof WaitingController;
    board.endTrial();
    board.commit((core) => board.controller.goToMove(core, this.#wantedMove));
  }

  showWantedGame(): void {
    const count = this.collection?.file.count ?? 1;
    const isThere = this.wantedIndex < count;
    this.showGame(isThere ? this.wantedIndex : 0, this.#wantedMove);
    this.report(!isThere && badArgument("index", `at most ${count}, the number of games`));
  }

  showGame(index: number, moveNumber?: number): void {
    const { board, element } = this;
    const file = this.collection?.file;
    if (file) {
      this.collection = { file, index };
      board.show(gameOf(element, file, index), controllerFor(element.mode, board), false);
      board.commit((core) => board.controller.goToMove(core, moveNumber));
    }
  }

  report(fault: unknown): void {
    if (fault) {
      const { code, message } = asFailure(fault, "bad-argument");
      this.board.host.emit("tengen-error", { code, message });
    }
  }

  #changeTerms(name: string): void {
    const { element } = this;
    const followsRules = !element.hasAttribute("komi") && !element.src && !this.text;
    try {
      applyTerms(
        element,
        this.board.state.game as Game,
        name === "rules" && followsRules ? [name, "komi"] : [name],
      );
    } catch (thrown) {
      this.report(thrown);
    }
  }

  #forgetLoad(): void {
    this.#loading = undefined;
    this.text = inlineText(this.element);
    this.collection = undefined;
  }

  /** The mode may change again while one is on its way. */
  async #loadMode(): Promise<void> {
    let mode: Mode;
    do {
      mode = this.element.mode;
      await loadMode(mode);
    } while (mode !== this.element.mode);
  }

  async #fetchAll(signal: AbortSignal): Promise<Content> {
    // Attributes that are set together cause one load.
    await undefined;
    signal.throwIfAborted();
    const { board, element } = this;
    const { live } = element;
    const content = live
      ? loadLive().then(({ embed }) => embed(board, live))
      : loadContent(element, signal);
    const parts = Promise.all([content, this.#loadMode()]);
    // A failure, too, needs its words.
    await Promise.all([parts.catch(() => undefined), this.loadWords()]);
    await this.#loadMode();
    return (await parts)[0];
  }

  async #loadAndShow(signal: AbortSignal): Promise<void> {
    const [outcome] = await Promise.allSettled([this.#fetchAll(signal)]);
    if (signal.aborted) {
      return this.ready;
    }
    this.#forgetLoad();
    try {
      if (outcome.status === "rejected") {
        throw outcome.reason;
      }
      this.#showContent(outcome.value);
    } catch (thrown) {
      throw this.#fail(thrown);
    }
    this.board.host.render();
    for (const name of ATTRIBUTES) {
      this.report(faultIn(this.element, name));
    }
  }

  #showContent(content: Content): void {
    if (typeof content === "function") {
      content();
    } else if (isGame(content)) {
      this.board.show(content, controllerFor(this.element.mode, this.board));
      this.goToWantedMove();
    } else {
      this.collection = { file: content, index: 0 };
      this.showWantedGame();
    }
  }

  /** For a game that is on the board before its mode or its words have loaded. */
  #finishShowing(isChangeOfMode: boolean): void {
    const { board } = this;
    const finish = async (): Promise<void> => {
      await Promise.all([this.loadWords(), this.#loadMode()]);
      if (board.hasGame && board.controller instanceof WaitingController) {
        board.show(board.game, controllerFor(this.element.mode, board), isChangeOfMode);
        if (this.#isMovePending) {
          this.goToWantedMove();
        }
        board.host.render();
      }
    };
    this.ready = finish();
    // The game stays on the board, as a still picture.
    this.ready.catch((thrown) => this.report(asFailure(thrown, "load-failed")));
  }

  #fail(thrown: unknown): Error {
    const error = asFailure(thrown, "load-failed");
    this.board.show(error);
    this.board.host.render();
    this.report(error);
    return error;
  }
}
