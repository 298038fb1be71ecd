// Where the focus goes when a question comes, or a render takes away the button that had it.

import type { Board } from "./board.ts";

export class FocusKeeper {
  #question: Element | null = null;
  /** What had the focus when the standing question came. */
  #asker: HTMLElement | undefined;

  constructor(
    private readonly root: ShadowRoot,
    private readonly board: Board,
  ) {}

  /** To be called after a render, with what had the focus before it. */
  follow(focused: Element | null): void {
    const [earlier, asker] = [this.#question, this.#asker];
    this.#question = this.root.querySelector(".question");
    if (!this.#question) {
      this.#asker = undefined;
    }
    if (!(focused instanceof HTMLElement)) {
      return;
    }
    const hasBegunToRest = focused.closest("[inert]") !== null;
    if (this.#question && (this.#question !== earlier || hasBegunToRest)) {
      this.#asker ??= focused;
      this.#focus(".question .primary");
    } else if (focused.closest(".dock [hidden]")) {
      this.#focus(".bar > :last-child");
    } else if (!this.root.activeElement) {
      this.#giveBack(asker);
    }
  }

  #focus(selector: string, options?: FocusOptions): void {
    this.root.querySelector<HTMLElement>(selector)?.focus(options);
  }

  /** The board gets it with no cursor, so that a second Enter plays no stone. */
  #giveBack(asker: HTMLElement | undefined): void {
    asker?.focus();
    if (!this.root.activeElement) {
      this.#focus(".board", { preventScroll: true });
    }
    if (this.board.state.pointer.kind === "keyboard") {
      this.board.pointAt(undefined);
    }
  }
}
