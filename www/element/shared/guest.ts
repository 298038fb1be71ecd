// Someone else's shared board: to follow, or with a secret to move stones on too.

import { html } from "lit-html";
import { failure } from "../../api/errors.ts";
import { Game } from "../../api/game.ts";
import type { Color, Point } from "../../generated/board.js";
import { liveWords } from "../../messages/live.ts";
import { button, type Piece, row, when } from "../../ui/controls.ts";
import type { Board, Part } from "../board.ts";
import type { Scene } from "../canvas/scene.ts";
import type { Controller } from "../controller.ts";
import type { RoomAddress } from "../live/address.ts";
import { lookAt } from "../live/listener.ts";
import { ReviewController } from "../modes/review.ts";
import { bar } from "../panel/bar.ts";
import { stepButtons } from "../panel/buttons.ts";
import { players } from "../panel/players.ts";
import type { Work } from "../work.ts";
import { BoardRoom, type Shown } from "./board-room.ts";
import { Mirror } from "./mirror.ts";
import { pointerMarks, sceneWith, sightOf, takeRecord } from "./sight.ts";

/** What an empty board is drawn as, until its owner has shown something. */
const FIRST_SIZE = 19;

class GuestController extends ReviewController {
  readonly #mirror: Mirror;
  #following: Work<never> | undefined;
  #record = { text: "", revision: -1 };
  /** The node that the shared board was last seen to stand at. */
  #liveNode: number | undefined;
  #lastShown: { state: string; shown: Shown } | undefined;

  constructor(
    board: Board,
    private readonly room: BoardRoom,
  ) {
    super(board);
    this.#mirror = new Mirror(room, {
      isReady: () => board.hasGame && board.controller === this,
      shown: () => this.#shown(),
      take: (latest) => this.#take(latest),
    });
  }

  override onView(...terms: Parameters<ReviewController["onView"]>): void {
    super.onView(...terms);
    if (!this.#following || this.#following.wasStopped) {
      this.#following = this.board.startWork("record", (signal) => this.#follow(signal));
    }
    queueMicrotask(() => this.#mirror.keepUp());
  }

  async #follow(signal: AbortSignal): Promise<never> {
    this.#mirror.follow(signal);
    this.room.onChange(() => this.board.update(), signal);
    return new Promise(() => undefined);
  }

  /** A follower who has stepped back stays there. */
  #take({ record, sight }: Shown): boolean {
    const { board } = this;
    const [isAway, depth, before] = [this.#isAway, board.view.place.depth, board.view.moveNumber];
    if (record && record !== this.#text() && takeRecord(board.game, record)) {
      this.#record = { text: record, revision: board.core.revision() };
    }
    board.commit((core) => {
      core.goToPlace(sight.place);
      this.#liveNode = core.nodeId();
      return isAway && core.seek(depth);
    }, "page");
    if (board.view.moveNumber === before + 1) {
      board.reportMove();
    }
    return false;
  }

  #text(): string {
    const { core } = this.board;
    if (this.#record.revision !== core.revision()) {
      this.#record = { text: core.sgf(), revision: core.revision() };
    }
    return this.#record.text;
  }

  /** To point at the owner's count must not wipe it from the board. */
  #shown(): Shown | undefined {
    const { board, room } = this;
    const sight = this.#sharedSight ?? sightOf(board, board.core.place());
    const pointer = board.state.pointer.point;
    const shown = { record: this.#text(), sight: { ...sight, pointer } };
    const state = JSON.stringify([this.#record.revision, sight.place, pointer]);
    if (state !== this.#lastShown?.state) {
      this.#lastShown = { state, shown };
    }
    return room.latest?.record ? this.#lastShown.shown : undefined;
  }

  /** What others see, if this board stands there too and has nothing of its own to show. */
  get #sharedSight(): Shown["sight"] | undefined {
    const { latest } = this.room;
    const { core, view, state } = this.board;
    const isThere = latest?.sight.place === core.place() && latest.record === this.#text();
    const isBusy = this.estimator?.isShown || view.isCountRequested || state.refusal;
    return isThere && !isBusy ? latest.sight : undefined;
  }

  get #isAway(): boolean {
    const isElsewhere =
      this.board.view.place.node !== (this.#liveNode ?? this.board.view.place.node);
    return !this.room.mayMove && isElsewhere;
  }

  get #isLive(): boolean {
    return this.room.mayMove && (this.room.trouble ?? "unreachable") === "unreachable";
  }

  override click(point: Point | undefined): void {
    if (this.#isLive) {
      super.click(point);
    }
  }

  override get nextStone(): Color | undefined {
    return this.#isLive ? super.nextStone : undefined;
  }

  override undo(): void {}
  override redo(): void {}

  override restage(scene: Scene): Scene {
    const sight = this.#sharedSight;
    const staged = sight ? sceneWith(scene, sight) : scene;
    const hasCursor =
      this.board.state.pointer.kind === "keyboard" || this.board.state.pointer.isPreview;
    const own = sight && hasCursor ? scene.spots.filter(({ kind }) => kind === "cursor") : [];
    return {
      ...staged,
      spots: [...staged.spots, ...own, ...pointerMarks(sight && this.room.othersPointer)],
    };
  }

  override sentence(): string {
    return this.board.join([this.#trouble(), super.sentence()]);
  }

  #trouble(): Part {
    const say = liveWords(this.board.state.settings.language);
    const { trouble } = this.room;
    const known: Record<string, string> = { unreachable: say.offline, "no-room": say.shared.ended };
    return trouble && (known[trouble] ?? say.fault(trouble));
  }

  override tone(): "bad" | undefined {
    return this.room.trouble ? "bad" : undefined;
  }

  override heading(): Piece {
    const { board } = this;
    const slider = when(board.view.place.lastDepth > 0, () => this.slider());
    return html`${players(board)}${slider}${this.comment()}`;
  }

  override bar(): Piece {
    return bar(this.board, stepButtons(this.board), super.lesserButtons());
  }

  protected override lesserButtons(): Piece[] {
    return [];
  }

  override panel(): Piece {
    const { board, room } = this;
    const say = liveWords(board.state.settings.language).shared;
    const goBack = (): void => board.navigate((core) => core.goToNode(this.#liveNode ?? 0));
    const standing = this.#isAway
      ? row([button(say.back, goBack, { isPrimary: true })])
      : when(
          !room.trouble,
          () => html`<p class="quiet">${room.mayMove ? say.moving : say.following}</p>`,
        );
    return html`${standing}${super.panel()}`;
  }
}

/** Asks the server once. Rejects with the code of what went wrong. */
export async function enterBoard(address: RoomAddress): Promise<BoardRoom> {
  const room = new BoardRoom(address);
  await lookAt([room], false);
  if (!room.latest) {
    throw failure(room.trouble ?? "no-room", "the board is not shared");
  }
  if (address.secret && !room.mayMove) {
    throw failure("no-seat", "the address does not fit the board");
  }
  return room;
}

export function showGuest(
  board: Board,
  room: BoardRoom,
  show = (game: Game, controller: Controller): void => board.show(game, controller),
): void {
  const game = new Game({ size: FIRST_SIZE });
  takeRecord(game, room.latest?.record ?? "");
  show(game, new GuestController(board, room));
}
