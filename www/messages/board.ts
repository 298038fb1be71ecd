// The board's sentences. Each language is one file, `<tag>/board.ts`, which is found by its name.

import { onDemand } from "../api/modules.ts";
import type { BoardMessages } from "./en/board.ts";
import { LazyCatalogue } from "./lazy-catalogue.ts";
import { overlay, type Sentences } from "./sentences.ts";

const files = import.meta.glob<{ default: BoardMessages }>("./*/board.ts");

const loaders: Record<string, () => Promise<BoardMessages>> = {};
for (const [path, load] of Object.entries(files)) {
  const file = onDemand(load);
  loaders[path.split("/")[1] as string] = async () => (await file()).default;
}
const builtIn = { ...loaders };

export const boardCatalogue: LazyCatalogue<BoardMessages> = new LazyCatalogue(loaders);

/** The first of these tags that the board speaks, whole or without its region, else English. */
export function pickBoardLanguage(tags: readonly string[]): string {
  const whole = tags.map((tag) => tag.toLowerCase().replace("_", "-"));
  const candidates = whole.flatMap((tag) => [tag, tag.split("-")[0] as string]);
  return candidates.find((tag) => Object.hasOwn(loaders, tag)) ?? "en";
}

/** Lays a site's sentences over those that the board would speak for this tag. */
export function addSentences(tag: string, sentences: Sentences): void {
  const [language, nearest] = [tag.toLowerCase(), pickBoardLanguage([tag])];
  const loadBeneath = loaders[nearest] as () => Promise<BoardMessages>;
  const own = Object.hasOwn(builtIn, language) ? {} : { tag };
  loaders[language] = async () => overlay({ ...(await loadBeneath()), ...own }, sentences);
  boardCatalogue.forget(language);
}
