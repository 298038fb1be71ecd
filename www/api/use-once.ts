import type { ReadonlyGame } from "./game.ts";

/** @internal Takes what is needed from a game, or an object of a module, made for the purpose, and frees it. */
export function useOnce<Made extends ReadonlyGame | { free(): void }, T>(
  made: Made,
  read: (made: Made) => T,
): T {
  try {
    return read(made);
  } finally {
    "free" in made ? made.free() : made.dispose();
  }
}
