import { html } from "lit-html";
import { Game } from "../../api/game.ts";
import { button, type Piece, row } from "../../element/panel/controls.ts";
import type { App } from "../app.ts";
import { freshDocument } from "../desk.ts";
import { select } from "../fields.ts";
import { recordMessages } from "../records/messages.ts";
import { teachMessages } from "./messages.ts";

const USUAL_SIZES = [5, 7, 9, 13, 19];
const MOST_LINES = 25;
const LINES = Array.from(
  { length: MOST_LINES },
  (_, index) => [index + 1, `${index + 1}`] as const,
);

function showSizes(app: App): void {
  let [width, height] = app.board.shown.size;
  const start = (size: [number, number]): void =>
    app.open(freshDocument(new Game({ size, rules: "surround" }), "teach"));
  app.showDialog({
    title: () => teachMessages(app).newPosition,
    content() {
      const say = recordMessages(app).newGame;
      const sizes = USUAL_SIZES.map((lines) =>
        button(`${lines}×${lines}`, () => start([lines, lines])),
      );
      const chooseWidth = (lines: number): void => {
        width = lines;
      };
      const chooseHeight = (lines: number): void => {
        height = lines;
      };
      return html`${row(sizes)}
        <details>
          <summary>${say.otherSize}</summary>
          <div class="stack">
            <div class="fields">
              ${select(say.width, LINES, width, chooseWidth)}
              ${select(say.height, LINES, height, chooseHeight)}
            </div>
            ${button(say.start, () => start([width, height]), { isPrimary: true })}
          </div>
        </details>
        <p class="quiet">${teachMessages(app).newPositionNote}</p>`;
    },
  });
}

export function newPositionButton(app: App): Piece {
  return button(teachMessages(app).newPosition, () => showSizes(app));
}
