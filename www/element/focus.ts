// Where the focus goes when a question comes, or a render takes away the button that had it.

import type { Board } from "./board.ts";

export class FocusKeeper {
  /** What had the focus when the standing question came. */
  #asker: HTMLElement | undefined;

  constructor(
    private readonly root: ShadowRoot,
    private readonly board: Board,
  ) {}

  /** To be called after a render, with what had the focus before it. */
  follow(focused: Element | null): void {
    const asker = this.#asker;
    const isAsking = this.root.querySelector(".question") !== null;
    if (!isAsking) {
      this.#asker = undefined;
    }
    if (!(focused instanceof HTMLElement)) {
      return;
    }
    if (isAsking && !asker) {
      this.#asker = focused;
      this.#focus(".question .primary");
    } else if (focused.closest(".dock [hidden]")) {
      this.#focus(".bar > :last-child");
    } else if (!this.root.activeElement) {
      asker?.focus();
      this.#fallBackToBoard();
    }
  }

  #focus(selector: string, options?: FocusOptions): void {
    this.root.querySelector<HTMLElement>(selector)?.focus(options);
  }

  /** With no cursor, so that a second Enter plays no stone. */
  #fallBackToBoard(): void {
    if (!this.root.activeElement) {
      this.#focus(".board", { preventScroll: true });
      if (this.board.state.pointer.kind === "keyboard") {
        this.board.pointAt(undefined);
      }
    }
  }
}
