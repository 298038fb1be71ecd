// `auto.js`: turns what a page already has into boards. A page with none loads nothing more.

import { findBoards } from "./markup.ts";

async function showBoards(): Promise<void> {
  const found = findBoards(document);
  if (found.length > 0 || document.querySelector("tengen-board")) {
    // If this fails, the page keeps its text and its links.
    await import("../element/index.ts");
  }
  for (const { attributes, text, place, crop } of found) {
    const board = Object.assign(document.createElement("tengen-board"), { textContent: text });
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== undefined) {
        board.setAttribute(name, value);
      }
    }
    board.style.marginBlock = "1em";
    place(board);
    if (crop) {
      const cropToSection = (): void =>
        board.game && board.setAttribute("crop", crop(board.game.size));
      // A board that fails to load shows the reason itself.
      board.ready.then(cropToSection, () => undefined);
    }
  }
}

if (globalThis.document?.readyState === "loading") {
  document.addEventListener("DOMContentLoaded", showBoards);
} else if (globalThis.document) {
  void showBoards();
}
