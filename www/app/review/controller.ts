import { html } from "lit-html";
import {
  type Board,
  bar,
  type EditTool,
  players,
  ReviewController,
  stepButtons,
  TOOL_ICONS,
  type Tutor,
  treeStyles,
  variationTree,
} from "../../element/host.ts";
import type { Color, Point } from "../../generated/board.js";
import { button, type Piece, row, when } from "../../ui/controls.ts";

const MARKS: EditTool[] = ["triangle", "square", "circle", "cross", "letter", "number"];

/** The element's review mode as a whole page: with a bar, and clicks that can add marks. */
export class PageReviewController extends ReviewController {
  isEditing = false;
  #tool: EditTool | undefined;

  constructor(board: Board, tutor: Tutor | undefined) {
    super(board);
    this.tutor = tutor;
    board.host.addStyles(treeStyles);
  }

  override click(point: Point | undefined): void {
    if (this.#tool) {
      this.board.useTool(this.#tool, point);
    } else {
      super.click(point);
    }
  }

  override get clicks(): ReviewController["clicks"] {
    return this.#tool ? "pick" : super.clicks;
  }

  override get nextStone(): Color | undefined {
    return this.#tool ? undefined : super.nextStone;
  }

  override sentence(): string {
    return this.#tool ? this.board.messages.edit.marking : super.sentence();
  }

  override heading(): Piece {
    const { board } = this;
    const slider = when(board.view.place.lastDepth > 0, () => this.slider());
    return html`${players(board)}${slider}${this.speaker?.moments()}${when(!this.speaker, () => this.comment())}`;
  }

  override footing(): Piece {
    const { board } = this;
    const comment = when(this.speaker && board.view.comment, () => this.comment());
    const tree = when(this.isEditing || !this.tutor, () => variationTree(board));
    return html`${super.footing()}${comment}${tree}`;
  }

  override bar(): Piece {
    return bar(this.board, stepButtons(this.board), super.lesserButtons());
  }

  /** The tools take the place of the engine's answers. Putting them away makes a click a move again. */
  toggleEditing(): void {
    [this.isEditing, this.#tool] = [!this.isEditing, undefined];
    this.board.commit();
  }

  protected override get speaker(): Tutor | undefined {
    return this.isEditing ? undefined : super.speaker;
  }

  protected override comment(): Piece {
    const name = this.board.core.nodeField("nodeName");
    return html`${when(name, () => html`<b>${name}</b>`)}${super.comment()}`;
  }

  protected override lesserButtons(): Piece[] {
    return [];
  }

  tools(): Piece {
    const say = this.board.messages.edit;
    const choose = (tool: EditTool): void => {
      this.#tool = tool === this.#tool ? undefined : tool;
      this.board.commit();
    };
    return row(
      MARKS.map((tool) =>
        button(say.tool[tool], () => choose(tool), {
          icon: TOOL_ICONS[tool],
          isPressed: tool === this.#tool,
        }),
      ),
    );
  }
}
