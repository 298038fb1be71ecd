// The engine's part of a review. A board loads none of it until it is switched on.

import type { Board } from "../board.ts";
import { loadWords } from "../causes.ts";
import styles from "./review.css?inline";

export { Tutor } from "./tutor.ts";

/** A tutor cannot be used until it has resolved. */
export async function prepareTutor(board: Board): Promise<void> {
  await loadWords(board);
  board.host.addStyles(styles);
}
