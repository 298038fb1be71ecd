import { coreOf, type ReadonlyGame } from "../../api/game.ts";

/** Works something out once for each state of a record. */
export function perRevision<T>(make: (game: ReadonlyGame) => T): (game: ReadonlyGame) => T {
  const made = new WeakMap<ReadonlyGame, { revision: number; value: T }>();
  return (game) => {
    const [revision, known] = [coreOf(game).revision(), made.get(game)];
    const value = known?.revision === revision ? known.value : make(game);
    made.set(game, { revision, value });
    return value;
  };
}
