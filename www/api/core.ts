import type { Core } from "../generated/board.js";

/** The bindings that take `&self` in Rust. One that is not listed here counts as a change. */
type Reading =
  | "answering"
  | "answerLines"
  | "canBeCropped"
  | "caption"
  | "dead"
  | "field"
  | "forkDepths"
  | "frame"
  | "goal"
  | "groups"
  | "handicap"
  | "hasComments"
  | "height"
  | "isBlacksTurn"
  | "isBlank"
  | "isCropped"
  | "isOnRightLine"
  | "isPage"
  | "isProblemPage"
  | "komi"
  | "lastPoint"
  | "lineTranscript"
  | "marks"
  | "maxFixedHandicap"
  | "mayPass"
  | "moveNumber"
  | "nodeField"
  | "nodeId"
  | "parsePoint"
  | "phase"
  | "place"
  | "prisoners"
  | "question"
  | "remarks"
  | "remarksSince"
  | "removed"
  | "revision"
  | "rightMove"
  | "rows"
  | "rules"
  | "score"
  | "setsUp"
  | "sgf"
  | "sideToSolve"
  | "stage"
  | "trace"
  | "transcript"
  | "tree"
  | "triedMoves"
  | "view"
  | "viewWithSetup"
  | "width";

/** These give a new core, which its maker may change until a game adopts it. */
type Copying = "asPlayed" | "copy" | "playOn" | "rematch" | "snapshot" | "trial" | "withWorkOf";

declare module "../generated/board.js" {
  /** These only read the other game. */
  interface Core {
    lookWhere(other: ReadonlyCore): void;
    takeRoot(other: ReadonlyCore): void;
    withWorkOf(earlier: ReadonlyCore): Core;
  }
}

/** @internal A game's bindings as they are outside `commit`. */
export type ReadonlyCore = Pick<Core, Reading | Copying>;

/** @internal Who made a change: someone at this device, or the page itself, as with the computer's move. */
export type Author = "person" | "page";
