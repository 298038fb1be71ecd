// The moment after a step: stones drop onto a little board, and more of the stage's picture appears.

import "./cheer.css";
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Piece } from "../../../ui/controls.ts";
import type { App } from "../../shell/app.ts";
import { picture } from "../../widgets/picture.ts";
import { mosaicRows } from "./mosaics.ts";
import type { Stage } from "./stages.ts";

/** Its multiples spread evenly. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

interface Stone {
  color: "black" | "white";
  column: number;
  row: number;
}

/** Scattered, so that the picture can be guessed at before it is whole. */
function stonesOf(rows: string[]): Stone[] {
  const stones = rows.flatMap((letters, row) =>
    [...letters].flatMap((letter, column): Stone[] =>
      letter === "." ? [] : [{ color: letter === "X" ? "black" : "white", column, row }],
    ),
  );
  const turnOf = ({ column, row }: Stone): number =>
    ((row * rows.length + column) * GOLDEN_RATIO) % 1;
  return stones.sort((a, b) => turnOf(a) - turnOf(b));
}

export class Cheer {
  #showings = 0;

  /** `done` counts the stage's finished steps. */
  constructor(
    private readonly app: App,
    readonly stage: Stage,
    readonly done: number,
  ) {}

  get isWhole(): boolean {
    return this.done === this.stage.steps.length;
  }

  /** The latest step's stones drop one by one, and a whole picture then jumps. A tap shows it again. */
  board(): Piece {
    const { app, stage, done } = this;
    const rows = mosaicRows(stage.name);
    const stones = stonesOf(rows);
    const laidBy = (steps: number): number =>
      Math.ceil((stones.length * steps) / stage.steps.length);
    const [before, now] = [this.#showings > 0 ? 0 : laidBy(done - 1), laidBy(done)];
    const stone = ({ color, column, row }: Stone, index: number): Piece =>
      html`<i class="stone ${color} ${index >= before ? "dropping" : ""}"
        style="grid-area: ${row + 1} / ${column + 1}; --turn: ${(index - before) / (now - before)}; --column: ${column}"></i>`;
    const again = (): void => {
      this.#showings++;
      app.update();
    };
    const laid = html`<span class="laid">${stones.slice(0, now).map(stone)}</span>`;
    return html`<button type="button" class="mosaic ${this.isWhole ? "whole" : ""}" aria-label=${app.words.path.again} @click=${again}>
      ${picture(rows.map((row) => ".".repeat(row.length)))}${keyed(this.#showings, laid)}
    </button>`;
  }
}
