import { LARGEST_WHOLE } from "../api/check.ts";
import type { ReadonlyCore } from "../api/core.ts";
import type { Color, Core, Point, View } from "../generated/board.js";
import type { Piece } from "../ui/controls.ts";
import type { Scene, Spot } from "./canvas/scene.ts";
import type { Mode } from "./mode.ts";
import type { Settings } from "./settings.ts";

/**
 * What a board shows unless its controller hides it. `overlays` are the highlight and the shading,
 * `markup` is the record's, `play` is the last move, the ko and the warnings, and `aids` are the
 * switches and the list of groups.
 */
export type Layer = "overlays" | "markup" | "play" | "count" | "aids";

export type Action = (core: Core) => unknown;

/** What a board does in one mode. Methods that give something back only read. */
export abstract class Controller {
  /** The mode whose layout and default attributes it takes. */
  abstract readonly mode: Mode;
  /** The keys that step through the record. */
  readonly stepKeys: Record<string, Action> = {};

  /** Takes a game over. `isChangeOfMode` says that the game was on the board already. */
  enter?(core: Core, isChangeOfMode: boolean): void;
  leave?(): void;
  /** Starts what a new position calls for. The signal aborts when the position changes. */
  onPosition?(view: View, signal: AbortSignal): void;
  /** Follows every change, the players' marks included, after `onPosition`. */
  onView?(view: View): void;
  /** Hears of a finger on the board, before the tap is taken for a look, a preview or a click. */
  beforeTap?(): void;
  /** With no point, it is a pass. A board that takes no clicks is a still picture. */
  click?(point: Point | undefined): void;
  /** A stretch of a stroke that a click began. */
  drag?(from: Point, to: Point): void;
  /** Escape: drops the question that stands. */
  cancel?(): void;
  undo?(): void;
  redo?(): void;

  /** Goes where the `move` attribute says, or with none, where this mode starts. */
  goToMove(core: Core, moveNumber: number | undefined): void {
    core.seekMove(moveNumber ?? LARGEST_WHOLE);
  }

  view(core: ReadonlyCore, { numberedMoves }: Settings): View {
    return core.view(numberedMoves, false, "");
  }

  /** Whether clicks make moves, begin strokes that can be dragged, or pick points. */
  get clicks(): "move" | "paint" | "pick" {
    return "move";
  }

  /** The stone that a click would place now. */
  get nextStone(): Color | undefined {
    return undefined;
  }

  get hides(): Layer[] {
    return [];
  }

  /** It stands out, before the sentence. */
  headline?(): string | undefined;
  abstract sentence(): string;
  tone?(): "good" | "bad" | undefined;
  /** The share of the engine that has arrived, while the board waits for it. */
  loading?(): number | undefined;
  /** What to add to the sentence about the point under the pointer. */
  explain?(point: Point): string | undefined;
  marks?(): Spot[];
  /** Takes the place of the shaded territory. */
  shading?(): Spot[] | undefined;
  /** Has the last word on what is drawn. */
  restage?(scene: Scene): Scene;
  /** What stands above the sentence, and what stands below it. */
  heading?(): Piece;
  panel?(): Piece;
  /** Whether the sentence and the panel are the one thing that matters now. `footing` stays outside. */
  get isCard(): boolean {
    return false;
  }
  footing?(): Piece;
  /** The lesser actions. */
  bar?(): Piece;
}

/** Keeps the board until its mode has loaded. */
export class WaitingController extends Controller {
  constructor(readonly mode: Mode) {
    super();
  }

  sentence(): string {
    return "";
  }
}
