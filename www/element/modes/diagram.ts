import { html } from "lit-html";
import type { ReadonlyCore } from "../../api/core.ts";
import type { View } from "../../generated/board.js";
import type { Piece } from "../../ui/controls.ts";
import type { Board } from "../board.ts";
import { Controller, type Layer } from "../controller.ts";
import { footnotes, stoneList } from "../figure-words.ts";
import { withPoints } from "../panel/comment.ts";
import type { Settings } from "../settings.ts";

/** A still figure. It has no cursor, so its sentence names every stone for those who cannot see it. */
export class DiagramController extends Controller {
  readonly mode = "diagram";

  constructor(private readonly board: Board) {
    super();
  }

  override view(core: ReadonlyCore, { numberedMoves }: Settings): View {
    // A figure of all the moves is also one of the position that they start from.
    const isWhole = numberedMoves >= core.moveNumber();
    return isWhole ? core.viewWithSetup(numberedMoves, true) : core.view(numberedMoves, true, "");
  }

  override get hides(): Layer[] {
    return ["count", "play"];
  }

  sentence(): string {
    const { board } = this;
    return board.join(stoneList(board.view, board.messages, (point) => board.name(point)));
  }

  override panel(): Piece {
    const { board } = this;
    const notes = footnotes(board.view, board.messages).join(", ");
    const caption = this.#caption();
    return html`${withPoints(board, caption)}${caption && notes ? "\n" : ""}${notes}`;
  }

  #caption(): string {
    const { core, view, state } = this.board;
    const own = (): string => view.comment || (core.field("name") ?? core.field("comment") ?? "");
    return state.settings.caption === "" ? own() : (state.settings.caption ?? "");
  }
}
