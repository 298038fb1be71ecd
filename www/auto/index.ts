// `auto.js`: turns what a page already has into boards. A page with none loads nothing more.

import { findMarkup } from "./markup.ts";

async function start(): Promise<void> {
  const markup = findMarkup(document);
  const hasMarkup = Object.values(markup).flat().length > 0;
  // If this fails, the page keeps its text and its links.
  const [boards] = await Promise.all([
    hasMarkup ? import("./boards.ts") : undefined,
    (hasMarkup || document.querySelector("tengen-board")) && import("../element/index.ts"),
  ]);
  boards?.showBoards(markup);
}

if (globalThis.document?.readyState === "loading") {
  document.addEventListener("DOMContentLoaded", start);
} else if (globalThis.document) {
  void start();
}
