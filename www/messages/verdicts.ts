// What the judge of an answer says. It loads with the judge.

import type { VerdictMessages } from "./en/verdicts.ts";
import { LazyCatalogue, loadersOf } from "./lazy-catalogue.ts";

const files = import.meta.glob<{ verdicts: VerdictMessages }>("./*/verdicts.ts");

export const verdictCatalogue: LazyCatalogue<VerdictMessages> = new LazyCatalogue(
  loadersOf(files, (file) => file.verdicts),
);
