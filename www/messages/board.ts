// The board's sentences. Each language is one file, `<tag>/board.ts`, which is found by its name.

import type { BoardMessages } from "./en/board.ts";
import { LazyCatalogue, loadersOf } from "./lazy-catalogue.ts";
import { overlay, type Sentences } from "./sentences.ts";

const files = import.meta.glob<{ default: BoardMessages }>("./*/board.ts");
const loaders = loadersOf(files, (file) => file.default);
const builtIn = { ...loaders };

export const boardCatalogue: LazyCatalogue<BoardMessages> = new LazyCatalogue(loaders);

/** By language, in the order in which they were laid over one another. */
const added = new Map<string, Sentences[]>();

export function addedSentences(language: string): Sentences[] {
  return added.get(language) ?? [];
}

/** Lays a site's sentences over those that the board would speak for this tag. */
export function addSentences(tag: string, sentences: Sentences): void {
  const [language, nearest] = [tag.toLowerCase(), boardCatalogue.pick([tag])];
  const loadBeneath = loaders[nearest] as () => Promise<BoardMessages>;
  const own = Object.hasOwn(builtIn, language) ? {} : { tag };
  loaders[language] = async () => overlay({ ...(await loadBeneath()), ...own }, sentences);
  added.set(language, [...addedSentences(nearest), sentences]);
  boardCatalogue.forget(language);
}
