// A game's review: the one that the library has kept, or else a new one, which it then keeps.

import { loadEngine } from "../../api/load-engine.ts";
import type { Shelf } from "../../element/host.ts";
import type { GameDocument } from "../library/document.ts";
import { fingerprint } from "../library/fingerprint.ts";
import { keepReview, keptReview, type ReviewKey } from "../library/reviews.ts";
import type { App } from "../shell/app.ts";

/** Where the browser stores nothing, a review is only made again next time. */
export function shelfOf(app: App, document: GameDocument): Shelf {
  return {
    async review(line, { onDated, ...options }) {
      const key: ReviewKey = [document.id, fingerprint(`${app.preferences.network} ${line}`)];
      const kept = await keptReview(key).catch(() => undefined);
      if (kept && !kept.isDated) {
        return kept.review;
      }
      if (kept) {
        onDated?.(kept.review);
      }
      const review = await (await loadEngine()).review(line, options);
      keepReview(key, review).catch(() => undefined);
      return review;
    },
  };
}
