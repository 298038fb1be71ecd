// What the library keeps of a review: the review itself, and one's own mistakes for practice.

import { adopt, coreOf } from "../../api/game.ts";
import { useOnce } from "../../api/use-once.ts";
import type { GameReview, Shelf } from "../../element/host.ts";
import { dayOf } from "../learn/practice/schedule.ts";
import { type GameDocument, ownColorOf } from "../library/document.ts";
import { fingerprint } from "../library/fingerprint.ts";
import { storedMistake } from "../library/mistake.ts";
import { changePractice, latestMistakes, type OwnMistake } from "../library/progress/practice.ts";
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

/** Only the learner's own moves, so only from a game in which they had one colour. */
export function keepForPractice(app: App, document: GameDocument, review: GameReview): void {
  const own = ownColorOf(document);
  const found = dayOf(new Date());
  const kept = useOnce(adopt(coreOf(document.game).asPlayed()), (played) =>
    (own ? review.mistakesOf(own) : []).map((mistake): [string, OwnMistake] => {
      played.goTo(mistake.moveNumber - 1);
      const sgf = useOnce(adopt(coreOf(played).playOn()), (game) => game.toSgf());
      return [`own-${fingerprint(sgf)}`, { sgf, mistake: storedMistake(mistake), found }];
    }),
  );
  changePractice(app.library.progress, (practice) => {
    practice.mistakes = latestMistakes({ ...Object.fromEntries(kept), ...practice.mistakes });
  });
}
