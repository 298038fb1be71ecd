import type { AppMessages } from "./en/app.ts";
import { LazyCatalogue } from "./lazy-catalogue.ts";

export const appCatalogue: LazyCatalogue<AppMessages> = new LazyCatalogue({
  en: async () => (await import("./en/app.ts")).en,
  zh: async () => (await import("./zh/app.ts")).zh,
});
