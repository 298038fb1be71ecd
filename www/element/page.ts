// A board that is a page's whole content, as in Tengen's own app.

import controlStyles from "../ui/controls.css?inline";
import type { Board, Owner } from "./board.ts";
import pageStyles from "./page.css?inline";
import gameStyles from "./panel/game.css?inline";
import { defineElement, type TengenBoard, takeBoard } from "./tengen-board.ts";

/** How the panel is arranged. page.css says what each does. */
export type PageLook = "steps" | "editor" | "search" | "presenting" | "explaining";

export class PageBoard {
  readonly element: TengenBoard;
  readonly board: Board;
  readonly #root: ShadowRoot;

  constructor(owner: Owner) {
    defineElement();
    this.element = document.createElement("tengen-board");
    this.board = takeBoard(this.element, owner);
    this.#root = this.element.shadowRoot as ShadowRoot;
    // The rules of the page come last, and so win.
    this.board.host.addStyles(gameStyles);
    this.board.host.addStyles(pageStyles);
    // The page's own buttons look like the board's, and its rules come after these.
    document.head.prepend(
      Object.assign(document.createElement("style"), { textContent: controlStyles }),
    );
  }

  /** The wood's place in the viewport. */
  get rect(): DOMRect {
    return (this.#root.querySelector("canvas") ?? this.element).getBoundingClientRect();
  }

  setLooks(looks: PageLook[]): void {
    this.element.className = looks.join(" ");
  }

  scrollToTop(): void {
    scrollTo(0, 0);
    this.#root.querySelector(".panel")?.scrollTo(0, 0);
  }
}
