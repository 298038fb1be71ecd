import type { ReadonlyGame } from "../../api/game.ts";

/** Ready-made pages on one topic, which a teacher can pick from. */
export interface Shelf {
  title: string;
  load(): Promise<ReadonlyGame[]>;
}
