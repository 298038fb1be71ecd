import type { Author, ReadonlyCore } from "../api/core.ts";
import type { TengenError } from "../api/errors.ts";
import { commit, coreOf, type Game, isDisposed, type ReadonlyGame, renew } from "../api/game.ts";
import { canRunEngine, onDemand } from "../api/modules.ts";
import { nameOf } from "../api/points.ts";
import type { RecordFile } from "../api/record-file.ts";
import type { Core, Group, Point, RefusalView, View } from "../generated/board.js";
import { boardCatalogue } from "../messages/board.ts";
import type { BoardMessages } from "../messages/en/board.ts";
import { oncePerBatch } from "../ui/batch.ts";
import type { Scene, Spot } from "./canvas/scene.ts";
import type { Action, Controller, Layer } from "./controller.ts";
import type { TengenEventDetails } from "./events.ts";
import type { Settings } from "./settings.ts";
import { type Task, Work } from "./work.ts";

const loadSound = onDemand(() => import("./sound.ts"));

/** What a board leaves to the page that it stands in. */
export interface Owner {
  reload(): void;
  setOverlays(overlays: string): void;
  /** Hears of every change but the pointer's. */
  onChange(): void;
}

/** The games of a file, and which of them is on the board, counted from 0. */
export interface Collection {
  file: RecordFile;
  index: number;
}

interface Host extends Owner {
  /** None unless the board shows one of several games. */
  collection(): Collection | undefined;
  choose(index: number): void;
  emit<Name extends keyof TengenEventDetails>(name: Name, detail: TengenEventDetails[Name]): void;
  render(): void;
  /** Adds them once, however often it is called. */
  addStyles(styles: string): void;
}

/** Under the mouse, the keyboard's cursor, or tapped last. */
export interface Pointer {
  point: Point | undefined;
  kind: "mouse" | "touch" | "keyboard";
  /** Tapped once, on a board whose points are smaller than a fingertip. */
  isPreview: boolean;
}

/** A piece of a sentence. A falsy value is left out. */
export type Part = string | false | undefined | 0;

/** Moves that are shown over the position, until anything else happens on the board. */
export interface Preview {
  restage(scene: Scene): Scene;
  words(): string;
}

export type Drawer = "groups" | "more" | "phrases";

interface State {
  settings: Settings;
  game?: Game;
  failure?: TengenError;
  controller: Controller;
  /** A game and a controller that stand in for the board's own for a while. */
  trial?: { game: Game; controller: Controller };
  pointer: Pointer;
  refusal?: RefusalView & { attempt: Point };
  /** The points of the line of the sum, or of the name in a comment, that is pointed at. */
  lit: Point[];
  /** What others who see this board add to it, such as their pointer or their votes. */
  othersMarks?: Spot[];
  preview?: Preview;
  drawer?: Drawer;
  listsAllGroups?: boolean;
}

/** A game, the place looked at and the pointer. It touches no DOM, and its getters only read. */
export class Board {
  readonly #state: State;
  #view: View | undefined;
  #positionKey = "";
  #position = new AbortController();
  #record = new AbortController();
  #isActive = false;
  #isStale = false;

  readonly #scheduleRender = oncePerBatch(() => this.host.render());
  readonly #scheduleRefresh = oncePerBatch(() => this.#refreshIfStale());

  constructor(
    readonly host: Host,
    settings: Settings,
    firstController: (board: Board) => Controller,
  ) {
    const pointer: Pointer = { point: undefined, kind: "mouse", isPreview: false };
    const controller = firstController(this);
    this.#state = { settings, controller, pointer, lit: [] };
  }

  get state(): Readonly<State> {
    return this.#state;
  }

  get controller(): Controller {
    return (this.#state.trial ?? this.#state).controller;
  }

  /** False while it loads, after a failure, and once a script has disposed of the game. */
  get hasGame(): boolean {
    return this.#state.game !== undefined && !isDisposed(this.#state.game);
  }

  /** The game on show. It, `core` and `view` are to be read only while the board has a game. */
  get game(): ReadonlyGame {
    return (this.#state.trial ?? this.#state).game as Game;
  }

  get core(): ReadonlyCore {
    return coreOf(this.game);
  }

  get view(): View {
    return this.#view as View;
  }

  /** Not to be read until a language has loaded. */
  get messages(): BoardMessages {
    return boardCatalogue.get(this.#state.settings.language);
  }

  /** What to say when the engine has not answered. */
  get engineFailure(): string {
    return canRunEngine() ? this.messages.engineFailed : this.messages.browserTooOld;
  }

  name(point: Point): string {
    return nameOf(point, this.view.size.height);
  }

  join(parts: Part[]): string {
    return parts.filter(Boolean).join(this.messages.space);
  }

  groupAt(point: Point | undefined): Group | undefined {
    return this.view.groups.find((group) => point !== undefined && group.stones.includes(point));
  }

  shows(layer: Layer): boolean {
    return !this.controller.hides.includes(layer);
  }

  /** The one way to change the game on show, the place in it, or how its controller views it. */
  commit<T>(action: (core: Core) => T, author?: Author): T;
  commit(): void;
  commit(action?: Action, author?: Author): unknown {
    this.#refreshIfStale();
    const answer = action && commit(this.game, action, author);
    this.#state.refusal = undefined;
    this.#state.preview = undefined;
    this.#state.pointer.isPreview = false;
    this.#refresh();
    return answer;
  }

  navigate(action: Action): void {
    const before = this.core.nodeId();
    this.commit(action);
    if (this.view.place.node !== before) {
      this.emit("tengen-navigate", { moveNumber: this.view.moveNumber });
    }
  }

  edit(action: Action): void {
    this.commit(action);
    this.emit("tengen-change", { moveNumber: this.view.moveNumber });
  }

  finish(action: Action, author?: Author): void {
    this.commit(action, author);
    this.reportResult();
  }

  /** Hands a point to one of the core's tools, reports what came of it, and says if it was a move. */
  useTool(tool: string, point: Point | undefined, author?: Author): boolean {
    const { game } = this;
    const clicked = this.commit((core) => core.click(point, tool), author);
    if (game !== this.game) {
      // The move ended a trial.
      return false;
    }
    if (clicked.kind === "moved") {
      this.reportMove();
      if (author !== "page" && this.#state.drawer === "more") {
        this.#state.drawer = undefined;
      }
    } else if (clicked.kind === "refused" && point !== undefined) {
      const { code, points } = clicked.refusal;
      this.#state.refusal = { ...clicked.refusal, attempt: point };
      const names = points.map((each) => this.name(each));
      this.emit("tengen-illegal", { code, point: this.name(point), points: names });
    } else if (clicked.kind !== "nothing") {
      this.emit("tengen-change", { moveNumber: this.view.moveNumber });
    }
    return clicked.kind === "moved";
  }

  reportMove(): void {
    const { lastMove, moveNumber } = this.view;
    if (lastMove) {
      const { color, point, removed } = lastMove;
      if (this.#state.settings.hasSound && point !== undefined) {
        // Without its sound, the game goes on.
        loadSound()
          .then(({ playStoneSound }) => playStoneSound(removed.length))
          .catch(() => undefined);
      }
      const name = point === undefined ? "pass" : this.name(point);
      const captured = removed.map((stone) => this.name(stone));
      this.emit("tengen-move", { color, point: name, captured, moveNumber });
    }
  }

  reportResult(): void {
    if (this.view.outcome) {
      this.emit("tengen-result", { result: this.view.outcome.text });
    }
  }

  /** The page gets no events for what happens in a trial. */
  emit: Host["emit"] = (name, detail) => {
    if (!this.#state.trial) {
      this.host.emit(name, detail);
    }
  };

  /** Runs a task for as long as the position, or the record, stays on the board. */
  startWork<T>(
    owner: "position" | "record",
    task: Task<T>,
    onEnd?: (work: Work<T>) => void,
  ): Work<T> {
    const { signal } = owner === "position" ? this.#position : this.#record;
    return new Work(signal, task, (work) => {
      this.#refreshIfStale();
      if (!work.isRunning && !signal.aborted) {
        onEnd?.(work);
      }
      this.update();
    });
  }

  /** Puts a game, or with none the reason why, on the board. */
  show(
    content: ReadonlyGame | TengenError | undefined,
    controller = this.#state.controller,
    isChangeOfMode = content === this.#state.game && controller !== this.#state.controller,
  ): void {
    const state = this.#state;
    const [game, failure] = content instanceof Error ? [undefined, content] : [content];
    this.#dropTrial();
    if (this.hasGame) {
      state.controller.leave?.();
    }
    Object.assign(state, { game, failure, controller });
    if (!isChangeOfMode) {
      state.pointer.point = undefined;
      this.#followGame();
    }
    if (this.hasGame) {
      renew(this.game);
      commit(this.game, (core) => controller.enter?.(core, isChangeOfMode), "page");
    }
    this.restart();
  }

  /** The board disposes of the game when the trial ends. */
  startTrial(game: Game, controller: Controller): void {
    this.#refreshIfStale();
    this.#dropTrial();
    this.#state.trial = { game, controller };
    commit(game, (core) => controller.enter?.(core, false), "page");
    this.restart();
  }

  endTrial(): void {
    this.#dropTrial();
    this.restart();
  }

  /** Treats the position as new. */
  restart(): void {
    this.#positionKey = "";
    this.#refresh();
  }

  configure(settings: Settings): void {
    this.#state.settings = settings;
    this.#refresh();
  }

  /** An element that is out of the page does no work, and its game does not hold it. */
  setActive(isActive: boolean): void {
    this.#isActive = isActive;
    this.#followGame();
    this.restart();
  }

  pointAt(point: Point | undefined, kind = this.#state.pointer.kind, isPreview = false): void {
    const { pointer } = this.#state;
    if (point !== pointer.point || kind !== pointer.kind || isPreview) {
      this.#state.pointer = { point, kind, isPreview };
      this.#scheduleRender();
    }
  }

  setAids(
    changes: Partial<Pick<State, "lit" | "othersMarks" | "preview" | "drawer" | "listsAllGroups">>,
  ): void {
    Object.assign(this.#state, changes);
    this.#scheduleRender();
  }

  /** To be called when something on show has changed that is no part of the view. */
  update(): void {
    this.#scheduleRender();
    this.host.onChange();
  }

  #dropTrial(): void {
    const { trial } = this.#state;
    if (trial) {
      trial.controller.leave?.();
      trial.game.dispose();
      this.#state.trial = undefined;
      this.#positionKey = "";
    }
  }

  #followGame(): void {
    this.#record.abort();
    this.#record = new AbortController();
    if (this.#isActive && this.hasGame) {
      const stop = this.#state.game?.subscribe(() => this.#markStale());
      this.#record.signal.addEventListener("abort", () => stop?.());
    } else {
      this.#record.abort();
    }
  }

  /** A script may make thousands of moves in a row, so the board looks once they are over. */
  #markStale(): void {
    this.#isStale = true;
    this.#scheduleRefresh();
  }

  #refreshIfStale(): void {
    if (this.#isStale) {
      this.#refresh();
    }
  }

  /** Computes the view, ends the old position's work, tells the controller and asks for a render. */
  #refresh(): void {
    if (this.#isStale) {
      // A trial's position is out of date once the game has changed.
      this.#dropTrial();
    }
    this.#isStale = false;
    this.#view = this.hasGame ? this.controller.view(this.core, this.#state.settings) : undefined;
    const key = this.#view ? this.#keyOf(this.#view) : "no game";
    if (key !== this.#positionKey) {
      this.#positionKey = key;
      this.#changePosition();
    }
    if (this.#view) {
      this.controller.onView?.(this.#view);
    }
    this.update();
  }

  #keyOf({ place, turn, phase, count, isCountRequested }: View): string {
    const { komi, rules } = this.game.info;
    const stage = [phase === "playing", count !== undefined, isCountRequested];
    const { opponent } = this.#state.settings;
    return JSON.stringify([place.node, turn, stage, komi, rules, this.game.rows(), opponent]);
  }

  #changePosition(): void {
    const state = this.#state;
    this.#position.abort();
    this.#position = new AbortController();
    if (!this.#isActive) {
      this.#position.abort();
    }
    Object.assign(state, { refusal: undefined, preview: undefined, lit: [] });
    state.pointer.isPreview = false;
    // A finger never leaves a point as a mouse does.
    if (state.pointer.kind === "touch" && state.pointer.point !== this.#view?.lastMove?.point) {
      state.pointer.point = undefined;
    }
    if (this.#view) {
      this.controller.onPosition?.(this.#view, this.#position.signal);
    }
  }
}
