// A pupil follows the teacher's board, and taps it when asked to.

import { Game } from "../../../api/game.ts";
import {
  BoardRoom,
  Controller,
  type Layer,
  pointerMarks,
  type Scene,
  sceneWith,
  spots,
  takeRecord,
} from "../../../element/host.ts";
import type { Color, Point } from "../../../generated/board.js";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import type { Desk } from "./desk.ts";

const FIRST_SIZE = 9;

class Following extends Controller {
  readonly mode = "problem";
  /** It shows at once, before the class has confirmed it. */
  #choice: { poll: number; point: Point } | undefined;

  constructor(
    private readonly app: App,
    private readonly desk: Desk,
    private readonly room: BoardRoom,
  ) {
    super();
  }

  get #poll(): number | undefined {
    return this.desk.view?.show?.poll ?? undefined;
  }

  get #hasStones(): boolean {
    return this.desk.view?.show?.hasStones === true;
  }

  get #vote(): Point | undefined {
    const own = this.#choice?.poll === this.#poll ? this.#choice?.point : undefined;
    return own ?? this.desk.view?.show?.vote ?? undefined;
  }

  override click(point: Point | undefined): void {
    const [{ line }, poll] = [this.desk, this.#poll];
    if (point !== undefined && poll !== undefined) {
      this.#choice = { poll, point };
      void line.order({ kind: "vote", poll, point });
    } else if (point !== undefined && this.#hasStones && line.unconfirmed === 0) {
      void line.order({ kind: "tap", point });
    }
  }

  /** An answer can be changed, and may be a stone, so it needs no second tap. */
  override get clicks(): Controller["clicks"] {
    return this.#hasStones ? "move" : "pick";
  }

  override get nextStone(): Color | undefined {
    return this.#hasStones ? this.app.board.view.turn : undefined;
  }

  override get hides(): Layer[] {
    return ["overlays", "count", "aids"];
  }

  /** The teacher's pointer would give the answer away. */
  override restage(scene: Scene): Scene {
    const sight = this.room.latest?.sight;
    const staged = sight ? sceneWith(scene, sight) : scene;
    const vote = this.#vote === undefined ? [] : [this.#vote];
    const isActing = this.#poll !== undefined || this.#hasStones;
    const cursor = scene.spots.filter(({ kind }) => kind === "cursor" && isActing);
    const chosen = [...spots(vote, "ring", "accent"), ...spots(vote, "dot", "accent")];
    const pointer = pointerMarks(this.#poll === undefined ? sight?.pointer : undefined);
    return { ...staged, spots: [...staged.spots, ...pointer, ...chosen, ...cursor] };
  }

  /** What the pupil is to do, if anything. */
  override headline(): string | undefined {
    const { board, words } = this.app;
    const say = words.pupil.following;
    const vote = this.#vote;
    const asked = vote === undefined ? say.tapYourAnswer : say.chosen(board.name(vote));
    return this.#poll !== undefined ? asked : this.#hasStones ? say.yourStones : undefined;
  }

  override get isCard(): boolean {
    return this.headline() !== undefined;
  }

  sentence(): string {
    const told = this.room.latest?.sight.words ?? "";
    return this.isCard ? `\n${told}` : told || this.app.words.pupil.following.watch;
  }
}

export function followingScreen(app: App, desk: Desk, board: string): Screen {
  const { server, secret } = desk.line;
  const room = new BoardRoom({ server, room: board, secret });
  return {
    name: "learn",
    attributes: () => ({ crop: "" }),
    looks: () => ["steps"],
    enter(signal) {
      const game = new Game({ size: FIRST_SIZE });
      let shown = "";
      app.show(game, new Following(app, desk, room));
      room.onChange(() => {
        const record = room.latest?.record ?? "";
        if (record !== shown && takeRecord(game, record)) {
          shown = record;
        }
        app.board.commit();
      }, signal);
      room.follow(signal);
    },
  };
}
