// One page after another on the board: a lesson, a teacher's set, or practice.

import { html } from "lit-html";
import type { ReadonlyGame } from "../../api/game.ts";
import type { Controller, PageLook } from "../../element/host.ts";
import { button, type Piece } from "../../ui/controls.ts";
import { Answering, focusOnNextControl } from "../sets/answering.ts";
import type { App } from "../shell/app.ts";
import type { Screen } from "../shell/screen.ts";
import { listenToClicker } from "../widgets/clicker.ts";
import { type Steps, stepBar } from "../widgets/step-bar.ts";

/** In place of a run that has no pages. */
export function goingTo(address: string): Screen {
  return { name: "learn", enter: () => location.replace(address) };
}

export abstract class Run implements Screen {
  readonly name = "learn";
  protected index = 0;
  #game: ReadonlyGame | undefined;

  constructor(
    protected readonly app: App,
    private readonly length: number,
  ) {}

  /** The page to begin on. */
  protected abstract firstIndex(): number;
  /** Tries are made on a copy, which is disposed of afterwards. */
  protected abstract pose(): [copy: ReadonlyGame, controller: Controller];
  protected abstract bar(): Omit<Steps, "index" | "goTo">;
  /** The way on from the last page. */
  protected abstract ending(): [label: string, go: () => void];
  protected notes?(): Piece;

  attributes(): { overlays: string; crop?: string } {
    return { overlays: "groups" };
  }

  looks(): PageLook[] {
    return ["steps"];
  }

  enter(signal: AbortSignal): void {
    const turn = (steps: number): void => this.#keepingFocus(() => this.open(this.index + steps));
    listenToClicker(this.app, turn, signal);
    this.#keepingFocus(() => this.open(this.firstIndex()));
    scrollTo(0, 0);
  }

  /** A button that has the focus may be about to go. */
  #keepingFocus(change: () => void): void {
    const hadFocus = this.app.element.contains(document.activeElement);
    change();
    if (hadFocus) {
      focusOnNextControl(this.app);
    }
  }

  slots(): Piece {
    const { controller } = this.app.board;
    return html`${stepBar({ ...this.bar(), index: this.index, goTo: (index) => this.open(index) })}
      ${controller instanceof Answering ? controller.slots() : undefined}${this.notes?.()}`;
  }

  protected open(index: number): void {
    if (index >= 0 && index < this.length) {
      this.index = index;
      const [before, [game, controller]] = [this.#game, this.pose()];
      this.#game = game;
      this.app.show(game, controller);
      before?.dispose();
    }
  }

  protected nextIndex(): number {
    return this.index + 1;
  }

  protected nextLabel(): string {
    return this.app.words.sets.next;
  }

  protected readonly onward = (isPrimary: boolean): Piece => {
    const index = this.nextIndex();
    const next = (): void => this.open(index);
    const [label, go] = index < this.length ? [this.nextLabel(), next] : this.ending();
    return button(label, go, { isPrimary });
  };
}
