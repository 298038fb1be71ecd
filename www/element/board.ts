import type { TengenError } from "../api/errors.ts";
import { adopt, change, coreOf, type Game, isDisposed } from "../api/game.ts";
import { nameOf } from "../api/points.ts";
import type { Core, Group, Point, RefusalView, View } from "../generated/board.js";
import { boardCatalogue } from "../messages/board.ts";
import type { BoardMessages } from "../messages/en/board.ts";
import { Ending } from "./ending.ts";
import type { TengenEventDetails } from "./events.ts";
import type { Guide } from "./guide.ts";
import { Job } from "./job.ts";
import { Opponent } from "./opponent.ts";
import { Problem } from "./problem.ts";
import type { Settings } from "./settings.ts";
import { playStoneSound } from "./sound.ts";

export type EditTool = keyof BoardMessages["edit"]["tool"];

/** What the board needs from the element around it. */
export interface Host {
  emit<Name extends keyof TengenEventDetails>(name: Name, detail: TengenEventDetails[Name]): void;
  setAttribute(name: string, value: string): void;
  reload(): void;
  /** Called at most once for each batch of changes. */
  render(): void;
}

/** The state of one board on a page, and what its users can do. It touches no DOM. */
export class Board {
  game: Game | undefined;
  /** Grows with each game that the board is given. */
  gameCount = 0;
  failure: TengenError | undefined;
  /** Under the mouse, the keyboard's cursor, or tapped last. */
  pointer: Point | undefined;
  pointerKind: "mouse" | "touch" | "keyboard" = "mouse";
  /** Tapped once, on a board whose points are smaller than a fingertip. */
  preview: Point | undefined;
  refusal: (RefusalView & { attempt: Point }) | undefined;
  /** The points of the line of the sum that is pointed at. */
  lit: Point[] = [];
  tool: EditTool = "black";
  /** In edit mode, whether clicks set up rather than play. */
  isSettingUp = true;
  showsGroupList = false;
  listsEveryGroup = false;
  /** Whether the page will hand over a game, so that the element loads none. */
  isSupplied = false;
  guide: Guide | undefined;
  /** Called after each render, for the page around the element. */
  onRender: (() => void) | undefined;
  /** Lets the page around the element keep the finished game. */
  onRematch: ((game: Game) => void) | undefined;

  readonly #jobs: Job[] = [];
  readonly ending = new Ending(this);
  readonly opponent = new Opponent(this);
  readonly problem = new Problem(this);

  #view: View | undefined;
  #positionKey = "";
  #isActive = false;
  #isRenderDue = false;
  #unsubscribe: (() => void) | undefined;

  constructor(
    readonly host: Host,
    public settings: Settings,
  ) {}

  get messages(): BoardMessages {
    return boardCatalogue.get(this.settings.language);
  }

  /** Nothing can be said, and `messages` is not to be read, until a language has loaded. */
  get hasWords(): boolean {
    return !boardCatalogue.isEmpty;
  }

  async loadWords(): Promise<void> {
    await boardCatalogue.load(this.settings.language);
    this.redraw();
  }

  /** False while it loads, after a failure, and once a script has disposed of the game. */
  get hasGame(): boolean {
    return this.game !== undefined && !isDisposed(this.game);
  }

  /** The game on the board: the real one, unless a trial stands in for it. */
  get shown(): Game {
    const game = this.ending.trial ?? this.game;
    if (!game) {
      throw new Error("the board has no game yet");
    }
    return game;
  }

  get core(): Core {
    return coreOf(this.shown);
  }

  get view(): View {
    return this.catchUp();
  }

  /** Looks at the game again if it has changed, and drops what belonged to an earlier position. */
  catchUp(): View {
    this.#view ??= this.#look();
    return this.#view;
  }

  name(point: Point): string {
    return nameOf(point, this.view.size.height);
  }

  groupAt(point: Point | undefined): Group | undefined {
    return this.view.groups.find((group) => point !== undefined && group.stones.includes(point));
  }

  /** Whether a click on the board is meant as a move. */
  get clicksPlay(): boolean {
    const { mode } = this.settings;
    const isEditing = mode === "edit" && this.isSettingUp;
    return mode !== "diagram" && !isEditing && !this.guide?.pick;
  }

  /** Whether a move would be taken now. */
  get awaitsMove(): boolean {
    const { mode } = this.settings;
    if (mode === "problem") {
      return this.clicksPlay && this.problem.isOpen;
    }
    const { phase } = this.view;
    const isOpen = phase === "playing" || (phase === "over" && mode !== "play");
    return this.clicksPlay && isOpen && !this.opponent.isToMove;
  }

  setGame(game: Game | undefined): void {
    this.ending.leaveTrial();
    this.game = game;
    this.gameCount++;
    this.failure = undefined;
    this.pointer = undefined;
    this.restart();
  }

  fail(failure: TengenError): void {
    this.setGame(undefined);
    this.failure = failure;
  }

  /** Starts afresh from the same first position, on the same terms. */
  playAgain(): void {
    const game = adopt(this.core.rematch());
    if (this.onRematch) {
      this.onRematch(game);
    } else {
      this.setGame(game);
      this.emit("tengen-change", { moveNumber: 0 });
    }
  }

  /** Drops all that was worked out for the position, as after a change of mode. */
  restart(): void {
    this.#positionKey = "";
    this.setActive(this.#isActive);
  }

  /** An element that is out of the page holds no jobs, and its game does not hold it. */
  setActive(isActive: boolean): void {
    this.#isActive = isActive;
    this.#unsubscribe?.();
    this.#unsubscribe = isActive ? this.game?.subscribe(() => this.#followGame()) : undefined;
    for (const job of this.#jobs) {
      job.cancel();
    }
    this.refresh();
  }

  /** Background work whose answer is dropped if the position changes first. */
  createJob(): Job {
    const job: Job = new Job(
      () => (this.hasGame ? this.catchUp() : job.cancel()),
      () => this.redraw(),
    );
    this.#jobs.push(job);
    return job;
  }

  /** To be called when the game, or the way to view it, has changed. */
  refresh(): void {
    this.#view = undefined;
    this.redraw();
  }

  /** To be called when anything else on show has changed. */
  redraw(): void {
    if (!this.#isRenderDue) {
      this.#isRenderDue = true;
      queueMicrotask(() => this.#render());
    }
  }

  /** Works on the game that is shown. */
  act<T>(action: (core: Core) => T): T {
    const answer = change(this.shown, action);
    this.refresh();
    return answer;
  }

  navigate(action: (core: Core) => unknown): void {
    const before = this.view.place.node;
    this.act(action);
    if (this.view.place.node !== before) {
      this.emit("tengen-navigate", { moveNumber: this.view.moveNumber });
    }
  }

  edit(action: (core: Core) => unknown): void {
    this.act(action);
    this.emit("tengen-change", { moveNumber: this.view.moveNumber });
  }

  settle(action: (core: Core) => unknown): void {
    this.act(action);
    this.#reportResult();
  }

  /** What happens on a trial board is no news for the page. */
  emit: Host["emit"] = (name, detail) => {
    if (!this.ending.trial) {
      this.host.emit(name, detail);
    }
  };

  pointAt(point: Point | undefined, kind: Board["pointerKind"]): void {
    if (point !== this.pointer || kind !== this.pointerKind) {
      this.pointer = point;
      this.pointerKind = kind;
      this.preview = undefined;
      this.redraw();
    }
  }

  /** A user's click on a point, or with none, a pass. */
  click(point: Point | undefined): void {
    const isBusy = this.opponent.isToMove || (this.settings.mode === "problem" && !this.awaitsMove);
    if (this.guide?.pick) {
      if (point !== undefined) {
        this.guide.pick(point);
      }
    } else if (!isBusy && this.settings.mode !== "diagram") {
      this.play(point);
    }
  }

  /** Hands a point to the core, whoever chose it, and reports what came of it. */
  play(point: Point | undefined): void {
    const clicked = this.act((core) => core.click(point, this.#toolName()));
    const { moveNumber } = this.view;
    this.preview = undefined;
    this.refusal = undefined;
    if (clicked.kind === "moved") {
      this.reportMove();
    } else if (clicked.kind === "refused" && point !== undefined) {
      const { code, points } = clicked.refusal;
      this.refusal = { ...clicked.refusal, attempt: point };
      const names = points.map((each) => this.name(each));
      this.emit("tengen-illegal", { code, point: this.name(point), points: names });
    } else if (clicked.kind !== "nothing") {
      this.emit("tengen-change", { moveNumber });
    }
  }

  reportMove(): void {
    const { lastMove, moveNumber } = this.view;
    if (lastMove) {
      const { color, point, removed } = lastMove;
      if (this.settings.hasSound && point !== undefined) {
        playStoneSound(removed.length);
      }
      this.emit("tengen-move", {
        color,
        point: point === undefined ? "pass" : this.name(point),
        captured: removed.map((stone) => this.name(stone)),
        moveNumber,
      });
    }
    if (this.settings.mode === "problem") {
      this.problem.reportVerdict();
    } else if (this.settings.mode === "play") {
      this.#reportResult();
    }
  }

  #reportResult(): void {
    const { outcome } = this.view;
    if (outcome) {
      this.emit("tengen-result", { result: outcome.text });
    }
  }

  #toolName(): string {
    const { mode } = this.settings;
    if (mode === "edit" && this.isSettingUp) {
      return this.tool;
    }
    return { play: "play", problem: "solve" }[mode as string] ?? "explore";
  }

  #followGame(): void {
    this.ending.leaveTrial();
    this.refresh();
  }

  #look(): View {
    const { numberedMoves, mode } = this.settings;
    const numbered = this.problem.isShowingSolution ? this.shown.moveNumber : numberedMoves;
    const view = this.core.view(numbered, mode === "diagram", this.ending.recount ?? "");
    const { komi, rules } = this.shown.info;
    const key = [
      view.place.node,
      view.turn,
      view.phase === "playing",
      komi,
      rules,
      this.shown.rows(),
    ];
    if (key.join() !== this.#positionKey) {
      this.#positionKey = key.join();
      this.#forgetPosition(view);
    }
    return view;
  }

  #forgetPosition({ lastMove }: View): void {
    for (const job of this.#jobs) {
      job.cancel();
    }
    this.preview = undefined;
    this.refusal = undefined;
    this.lit = [];
    // A finger never leaves a point as a mouse does.
    if (this.pointerKind === "touch" && this.pointer !== lastMove?.point) {
      this.pointer = undefined;
    }
    this.ending.forgetPosition();
    this.opponent.forgetPosition();
    this.problem.forgetPosition();
  }

  #render(): void {
    this.#isRenderDue = false;
    if (this.hasGame && this.#isActive) {
      this.ending.keepUp();
      this.opponent.keepUp();
      this.problem.keepUp();
    }
    this.host.render();
    this.onRender?.();
  }
}
