import type { MatchOptions, Table } from "../../element/host.ts";
import type { Piece } from "../../ui/controls.ts";

/** What differs between a game on a server and one by link. */
export interface Transport {
  table: Table;
  options: MatchOptions;
  enter?(signal: AbortSignal): void;
  /** What stands under the sentence. */
  controls(): Piece;
  /** The buttons in More, which close it. */
  actions(): Piece;
  /** The fields in More, each in the slot `settings`. */
  settings?(): Piece;
}
