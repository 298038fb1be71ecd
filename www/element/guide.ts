import type { Point } from "../generated/board.js";
import type { Spot } from "./canvas/scene.ts";

/** Lets a lesson or a demonstration take the board over. */
export interface Guide {
  /** Replaces the board's own sentence. */
  sentence?: string;
  /** Drawn with the position. */
  spots?: Spot[];
  /** Takes the clicks, which then play nothing. */
  pick?: (point: Point) => void;
  /** Whether the next pick is a move all the same, so that a faint stone follows the pointer. */
  awaitsMove?: boolean;
  /** Hides the highlight and the shading, which could give an answer away. */
  hidesOverlays?: boolean;
  /** Hides the record's marks and arrows, which could be taken for the guide's. */
  hidesMarkup?: boolean;
  /** Leaves only the sentence and the slots beside the board. */
  hidesControls?: boolean;
}
