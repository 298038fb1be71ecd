// Taking in a saved game from a backup or from the first release, with no work overwritten.

import { adopt, coreOf, type ReadonlyGame } from "../../api/game.ts";
import { useOnce } from "../../api/use-once.ts";
import type { GameDocument } from "./document.ts";
import type { Entry } from "./entry.ts";
import type { Games } from "./games.ts";
import { fingerprint } from "./texts.ts";

/** `beside` means that both devices changed the game, so both versions are kept. */
export type Merged = "added" | "updated" | "known" | "beside";

function includes(later: ReadonlyGame, earlier: ReadonlyGame | undefined): boolean {
  const result = earlier?.info.result;
  if (!earlier || (result && result !== later.info.result)) {
    return false;
  }
  const both = adopt(coreOf(later).withWorkOf(coreOf(earlier)));
  return useOnce(both, (game) => game.toSgf() === later.toSgf());
}

function holdsAllOf(later: GameDocument, earlier: GameDocument): boolean {
  const isSameLength = later.games.length === earlier.games.length;
  return isSameLength && later.games.every((game, index) => includes(game, earlier.games[index]));
}

/** Each copy wins only if it is the later one and lacks nothing of the other. */
async function compare(
  games: Games,
  entry: Entry,
  arrived: GameDocument,
  savedAt: number,
): Promise<Merged> {
  const isSame = entry.stamp === fingerprint(arrived.toSgf());
  const mine = await games.open(entry);
  if (!mine) {
    // The text was lost here, and the same one mends the entry.
    return isSame ? "updated" : "beside";
  }
  const isLater = savedAt > entry.savedAt;
  const isRedundant = isSame || (!isLater && holdsAllOf(mine, arrived));
  const isSuperseding = !isRedundant && isLater && holdsAllOf(arrived, mine);
  mine.dispose();
  if (isRedundant) {
    return "known";
  }
  return isSuperseding ? "updated" : "beside";
}

/** `stamps` has the fingerprint of each listed game, and grows by this one's. */
export async function mergeGame(
  games: Games,
  arrived: GameDocument,
  savedAt: number,
  stamps: Set<string>,
): Promise<Merged> {
  const stamp = fingerprint(arrived.toSgf());
  const entry = games.entry(arrived.id);
  // Two games that were played may be alike, and are two. A file that was opened twice is one.
  if (!entry && stamps.has(stamp) && arrived.origin) {
    return "known";
  }
  const merged = entry ? await compare(games, entry, arrived, savedAt) : "added";
  if (merged === "beside") {
    // The same id each time, so that restoring twice keeps it once.
    arrived.id = `${arrived.id}-${stamp}`;
    const again = await mergeGame(games, arrived, savedAt, stamps);
    return again === "added" ? merged : again;
  }
  // It may have been played on while it was being compared.
  if (entry && games.entry(entry.id)?.stamp !== entry.stamp) {
    return mergeGame(games, arrived, savedAt, stamps);
  }
  if (merged !== "known") {
    await games.add(arrived, savedAt);
    stamps.add(stamp);
  } else if (entry?.deletedAt) {
    games.write({ ...entry, deletedAt: undefined });
    return "added";
  }
  return merged;
}

export function listedStamps(games: Games): Set<string> {
  return new Set(games.listed().map(({ stamp }) => stamp));
}
