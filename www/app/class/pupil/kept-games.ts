// A pupil's finished games go to My games, and so into practice, while the device is theirs alone.

import { adopt } from "../../../api/game.ts";
import { coreFrom, type Room } from "../../../element/host.ts";
import { GameDocument } from "../../library/document.ts";
import type { Library } from "../../library/index.ts";
import { keepOnce } from "../../library/once.ts";
import { forgetGames } from "../../library/progress/names.ts";
import { changePractice, tallyKey } from "../../library/progress/practice.ts";
import { dropReviews } from "../../library/reviews.ts";

/** Resolves with its id in the library. */
export async function keepGame(library: Library, room: Room): Promise<string> {
  const document = new GameDocument([adopt(coreFrom(room.confirmedSgf))], "review");
  await keepOnce(library, Object.assign(document, { side: room.seat }));
  return document.id;
}

/** They pass through no bin, where the next pupil would find them. The class still has them. */
export async function eraseGames(library: Library, ids: string[]): Promise<void> {
  const keys = ids.map((id) => tallyKey({ id }, 0));
  changePractice(library.progress, (practice) => forgetGames(practice, keys));
  await library.games.write((tables) => Promise.all(ids.map((id) => tables.erase(id))));
  await dropReviews(ids);
}
