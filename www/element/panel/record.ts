// What a reader of somebody's page may want of a record beyond its moves.

import { html } from "lit-html";
import { button, type Piece, when } from "../../ui/controls.ts";
import { asFileName, downloadRecord } from "../../ui/download.ts";
import type { Board } from "../board.ts";

const OCCASION = ["event", "round", "date", "place"] as const;

export function occasion({ core, messages }: Board): Piece {
  const [event, round, date, place] = OCCASION.map((name) => core.field(name));
  const roundName = round && (/^\d+$/.test(round) ? messages.collection.round(round) : round);
  const text = [event ?? core.field("name"), roundName, date, place].filter(Boolean).join(" · ");
  return when(text, () => html`<p class="about quiet" part="about" title=${text}>${text}</p>`);
}

export function downloadButton(board: Board, symbol?: Piece): Piece {
  const save = (): void => {
    const { game, core } = board;
    const players = [game.info.black, game.info.white].filter(Boolean).join(" - ");
    const name = asFileName(players || core.field("name") || "game");
    downloadRecord(game.toSgf(), name);
  };
  return button(board.messages.button.download, save, { symbol });
}
