// Moves that are tried on a position before the class. They go on a copy, unless they are kept.

import { html } from "lit-html";
import { commit, coreOf } from "../../api/game.ts";
import { EditController } from "../../element/host.ts";
import { button, type Piece, row } from "../../ui/controls.ts";
import { copyOf } from "../sets/pages.ts";
import { inBoardsBar, tool } from "../widgets/foot-bar.ts";
import { presentTool } from "../widgets/presentation.ts";
import type { Activity, Classroom } from "./activity.ts";
import { addPage } from "./pages/strip.ts";
import { Demonstration } from "./search/demonstration.ts";
import { presentedPage } from "./showing.ts";

class TriedMoves extends EditController {
  constructor(private readonly room: Classroom) {
    super(room.app.board);
  }

  override get isSettingUp(): boolean {
    return false;
  }

  /** The class sees the set-up's marks for as long as it sees the page's. */
  override view(...terms: Parameters<EditController["view"]>): ReturnType<EditController["view"]> {
    return this.room.editor.view(...terms);
  }

  override undo(): void {
    this.step(-1);
  }

  /** A step back takes one move off. Any other goes back to the page. */
  step(steps: number): void {
    const { board, room } = this;
    if (steps === -1 && board.view.moveNumber > room.document.game.moveNumber + 1) {
      board.navigate((core) => core.step(-1));
    } else {
      room.start();
    }
  }

  override panel(): Piece {
    const { board, room } = this;
    const say = room.app.words.teach;
    return row([
      button(say.backToPage, () => room.start(), { isPrimary: true }),
      button(board.messages.button.pass, () => this.click(undefined)),
      button(say.keepMoves, () => this.#keep()),
    ]);
  }

  #keep(): void {
    const { game } = this.room.document;
    const moves = this.board.core.triedMoves().slice(coreOf(game).triedMoves().length);
    commit(game, (core) =>
      [...moves].map((point) => core.click(point < 0 ? undefined : point, "page")),
    );
    this.room.start();
  }
}

/** What stands round a position that is presented. */
export function positionSlots(room: Classroom): Piece {
  const say = room.app.words.teach;
  const tools: Piece[] = [
    tool(say.pages.add, "add", () => addPage(room)),
    tool(say.search.inBrief, "search", () => room.start(new Demonstration(room))),
    presentTool(room.app, room.present),
  ];
  return html`${presentedPage(room)}${inBoardsBar(tools)}`;
}

export function tryingMoves(room: Classroom): Activity {
  const controller = new TriedMoves(room);
  return {
    isAtRest: true,
    takeover: { controller, copy: copyOf(room.document.game) },
    step: (steps) => controller.step(steps),
    slots: () => positionSlots(room),
  };
}
