import type { Core } from "../generated/board.js";

/** The bindings that take `&self` in Rust. One that is not listed here counts as a change. */
type Reading =
  | "answerLines"
  | "answering"
  | "dead"
  | "groups"
  | "handicap"
  | "hasComments"
  | "hasRightMove"
  | "height"
  | "hint"
  | "isBlacksTurn"
  | "isPage"
  | "isProblemPage"
  | "komi"
  | "lastPoint"
  | "frame"
  | "lineTranscript"
  | "marks"
  | "maxFixedHandicap"
  | "moveNumber"
  | "nodeId"
  | "nodeText"
  | "parsePoint"
  | "phase"
  | "place"
  | "prisoners"
  | "question"
  | "remarks"
  | "removed"
  | "revision"
  | "rootText"
  | "rows"
  | "rules"
  | "score"
  | "sgf"
  | "sideToSolve"
  | "trace"
  | "transcript"
  | "tree"
  | "verdict"
  | "view"
  | "viewWithSetup"
  | "width"
  | "wrongMove"
  | "hasSameInformation"
  | "standingOf";

/** These give a new core, which its maker may change until a game adopts it. */
type Copying =
  | "asPlayed"
  | "copy"
  | "forOpponent"
  | "pages"
  | "playOn"
  | "rematch"
  | "snapshot"
  | "trial"
  | "turned"
  | "wholeLine"
  | "withWorkOf";

declare module "../generated/board.js" {
  /** These only read the other game. */
  interface Core {
    hasSameInformation(other: ReadonlyCore): boolean;
    lookWhere(other: ReadonlyCore): void;
    standingOf(other: ReadonlyCore): Standing;
    withWorkOf(earlier: ReadonlyCore): Core;
  }
}

/** @internal A game's bindings as they are outside `commit`. */
export type ReadonlyCore = Pick<Core, Reading | Copying>;

/** @internal Who made a change: someone at this device, or the page itself, as with the computer's move. */
export type Author = "person" | "page";
