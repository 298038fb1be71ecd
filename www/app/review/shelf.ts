// Where the library keeps a game's review.

import type { Shelf } from "../../element/host.ts";
import type { GameDocument } from "../library/document.ts";
import { fingerprint } from "../library/fingerprint.ts";
import { keepReview, keptReview, type ReviewKey } from "../library/reviews.ts";
import type { App } from "../shell/app.ts";

/** Where the browser stores nothing, a review is only made again next time. */
export function shelfOf(app: App, document: GameDocument): Shelf {
  const keyOf = (line: Int32Array): ReviewKey => [
    document.id,
    fingerprint(`${app.preferences.network} ${line}`),
  ];
  return {
    find: (line) => keptReview(keyOf(line)).catch(() => undefined),
    keep: (line, review) => void keepReview(keyOf(line), review).catch(() => undefined),
  };
}
