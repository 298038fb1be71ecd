import type { BoardMessages } from "./en/board.ts";
import { LazyCatalogue } from "./lazy-catalogue.ts";

export const boardCatalogue: LazyCatalogue<BoardMessages> = new LazyCatalogue({
  en: async () => (await import("./en/board.ts")).en,
  zh: async () => (await import("./zh/board.ts")).zh,
});
