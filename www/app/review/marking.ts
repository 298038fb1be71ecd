import { html } from "lit-html";
import { type EditTool, ReviewController, TOOL_ICONS } from "../../element/host.ts";
import type { Color, Point } from "../../generated/board.js";
import { button, type Piece, row } from "../../ui/controls.ts";

const MARKS: EditTool[] = ["triangle", "square", "circle", "cross", "letter", "number"];

/** The element's review mode, in which clicks can also add marks and labels. */
export class MarkingController extends ReviewController {
  #tool: EditTool | undefined;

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

  /** Folding them away puts the tool down, so that a click is a move again. */
  tools(title: string): Piece {
    const say = this.board.messages.edit;
    const tools = MARKS.map((tool) =>
      button(say.tool[tool], () => this.#choose(tool === this.#tool ? undefined : tool), {
        icon: TOOL_ICONS[tool],
        isPressed: tool === this.#tool,
      }),
    );
    return html`<details @toggle=${() => this.#choose(undefined)}><summary>${title}</summary>${row(tools)}</details>`;
  }

  #choose(tool: EditTool | undefined): void {
    this.#tool = tool;
    this.board.commit();
  }
}
