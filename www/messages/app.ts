// The app's sentences. A language is a folder, which is found by its files' names.

import type { app } from "./en/app.ts";
import type * as features from "./en/features.ts";
import { LazyCatalogue, loadersOf } from "./lazy-catalogue.ts";

/** The sentences of all that loads on demand. */
export type FeatureMessages = typeof features;

const firstScreens = loadersOf(
  import.meta.glob<{ app: typeof app }>("./*/app.ts"),
  (file) => file.app,
);
const rest = loadersOf(import.meta.glob<FeatureMessages>("./*/features.ts"), (file) => file);

export const LANGUAGES: string[] = Object.keys(firstScreens);
export const appCatalogue: LazyCatalogue<typeof app> = new LazyCatalogue(firstScreens);
export const featureCatalogue: LazyCatalogue<FeatureMessages> = new LazyCatalogue(rest);
