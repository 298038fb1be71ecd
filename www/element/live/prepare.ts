import { loadMatches } from "../../api/live.ts";
import { loadBoard } from "../../api/load-board.ts";
import { loadLiveWords } from "../../messages/live.ts";

/** Nothing else in this folder can be used until it has resolved. */
export async function prepareLive(language: string): Promise<void> {
  await Promise.all([loadBoard("review"), loadMatches(), loadLiveWords(language)]);
}
