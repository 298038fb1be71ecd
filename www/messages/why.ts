// What a board says about mistakes and better moves. It loads when the engine is asked for those.

import { addedSentences } from "./board.ts";
import type { WhyMessages } from "./en/why.ts";
import { LazyCatalogue, loadersOf } from "./lazy-catalogue.ts";
import { overlay } from "./sentences.ts";

const files = import.meta.glob<{ default: WhyMessages }>("./*/why.ts");

const catalogue: LazyCatalogue<WhyMessages> = new LazyCatalogue(
  loadersOf(files, (file) => file.default),
);

export function loadWhyWords(language: string): Promise<void> {
  return catalogue.load(catalogue.pick([language]));
}

/** With a site's own sentences laid over them. Not to be called until some have loaded. */
export function whyWords(language: string): WhyMessages {
  const own = catalogue.get(catalogue.pick([language]));
  return addedSentences(language).reduce(overlay, own);
}
