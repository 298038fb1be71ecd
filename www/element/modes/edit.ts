import { html } from "lit-html";
import type { Color, Point } from "../../generated/board.js";
import { button, choice, labelledChoice, type Piece, row, when } from "../../ui/controls.ts";
import type { Part } from "../board.ts";
import { type Spot, spots } from "../canvas/scene.ts";
import type { Action, Controller } from "../controller.ts";
import { extras } from "../extras.ts";
import { PAGING_STEPS } from "../keyboard.ts";
import { latestMove, nextMove, result } from "../narration.ts";
import { editHistory, passButton, stepButtons } from "../panel/buttons.ts";
import { type EditTool, TOOL_ICONS } from "../panel/tools.ts";
import { GameController } from "./game.ts";

const STONE_TOOLS: EditTool[] = ["black", "white", "erase"];

/** Setting up and marking a position, and playing from it. */
export class EditController extends GameController {
  readonly mode = "edit";
  override readonly stepKeys = PAGING_STEPS;
  #tool: EditTool = "black";
  #isSettingUp = true;

  /** Whether clicks set up rather than play. */
  get isSettingUp(): boolean {
    return this.#isSettingUp;
  }

  setSettingUp(isOn: boolean): void {
    this.#isSettingUp = isOn;
    this.board.restart();
  }

  override click(point: Point | undefined): void {
    if (this.isSettingUp && point !== undefined && STONE_TOOLS.includes(this.#tool)) {
      this.beforeSettingUp?.();
    }
    this.board.useTool(this.isSettingUp ? this.#tool : this.playingTool, point);
  }

  override drag(from: Point, to: Point): void {
    this.board.edit((core) => core.drag(from, to));
  }

  protected get playingTool(): string {
    return "explore";
  }

  /** Hears that the stones, or the side to play, are about to be changed by hand. */
  protected beforeSettingUp?(): void;

  override get clicks(): Controller["clicks"] {
    return this.isSettingUp ? "paint" : super.clicks;
  }

  override get nextStone(): Color | undefined {
    if (this.isSettingUp) {
      return this.#tool === "black" || this.#tool === "white" ? this.#tool : undefined;
    }
    return super.nextStone;
  }

  sentence(): string {
    const { board } = this;
    const secondPass = board.view.nextPassEnds && board.messages.move.secondPass;
    const parts = {
      playing: () => [...latestMove(board), ...nextMove(board), secondPass],
      counting: () => this.countSentence(),
      over: () => result(board),
    };
    return board.join(this.isSettingUp ? this.#instruction() : parts[board.view.phase]());
  }

  override marks(): Spot[] {
    const { arrowStart } = this.board.view;
    const begun = arrowStart === undefined ? [] : [arrowStart];
    return [...super.marks(), ...spots(begun, "dashed-ring", "accent")];
  }

  override panel(): Piece {
    const { board } = this;
    const { place, phase } = board.view;
    const say = board.messages.edit;
    const stage = (label: string, setsUp: boolean): Piece =>
      button(label, () => this.setSettingUp(setsUp), { isPressed: this.isSettingUp === setsUp });
    const stages: Piece[] = [stage(say.setUp, true), stage(say.play, false)];
    const isAtSetup = place.depth === place.setupDepth;
    const back = button(say.backToSetup, () => board.navigate((core) => core.returnToSetup()), {
      isDisabled: isAtSetup,
    });
    const clear = button(say.clear, () => this.#setUp((core) => core.clearBoard()));
    const whilePlaying = html`${row([back, ...stepButtons(board).slice(1, -1), passButton(board)])}
      ${when(phase === "counting", () => this.countButtons())}`;
    const whileSettingUp = this.#tools([when(!isAtSetup, () => back), clear]);
    return html`${row([choice(`${say.setUp} / ${say.play}`, stages), ...editHistory(board)])}
      ${this.isSettingUp ? whileSettingUp : whilePlaying}
      ${extras?.countTable(this.ending)}`;
  }

  #setUp(action: Action): void {
    this.beforeSettingUp?.();
    this.board.edit(action);
  }

  #instruction(): Part[] {
    const { view, messages } = this.board;
    const say = messages.edit;
    const breathless = view.groups.find((group) => group.liberties.length === 0)?.stones[0];
    if (breathless !== undefined) {
      return [say.noLiberties(this.board.name(breathless))];
    }
    const instructions: Partial<Record<EditTool, string>> = {
      black: say.placeStones("black"),
      white: say.placeStones("white"),
      erase: say.erasing,
      arrow: view.arrowStart === undefined ? say.arrowStart : say.arrowEnd,
    };
    return [instructions[this.#tool] ?? say.marking, messages.move.turn(view.turn)];
  }

  #tools(more: Piece[]): Piece {
    const { board } = this;
    const { edit: say, side } = board.messages;
    const tools = (Object.keys(TOOL_ICONS) as EditTool[]).map((tool) => {
      const choose = (): void => {
        this.#tool = tool;
        // A click on no point drops an arrow that was begun.
        this.click(undefined);
      };
      const isPressed = this.#tool === tool;
      return button(say.tool[tool], choose, { icon: TOOL_ICONS[tool], isPressed });
    });
    const turn = (color: Color): Piece =>
      button(side[color], () => this.#setUp((core) => core.setTurn(color === "black")), {
        isPressed: board.view.turn === color,
      });
    return html`<div class="tools" part="tools" role="group" aria-label=${say.tools}>${tools}</div>
      ${row([labelledChoice(say.next, [turn("black"), turn("white")]), ...more])}`;
  }
}
