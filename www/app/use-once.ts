import type { Game } from "../api/game.ts";

/** Takes what is needed from a game made for the purpose, and frees it. */
export function useOnce<T>(game: Game, read: (game: Game) => T): T {
  try {
    return read(game);
  } finally {
    game.dispose();
  }
}
