// The best few moves in the position on the board, with their cost and their line.

import { html } from "lit-html";
import type { Analysis, Mistake, Point } from "../../api/engine/index.ts";
import { loadEngine } from "../../api/load-engine.ts";
import type { Piece } from "../../ui/controls.ts";
import type { Board } from "../board.ts";
import { type Spot, spots } from "../canvas/scene.ts";
import { nameOrPass, reviewWords } from "../causes.ts";
import type { Line } from "../line-player.ts";
import { isPreviewed, togglePreview } from "../preview.ts";
import { delay, type Work } from "../work.ts";
import { goodMoveMarks, only } from "./marks.ts";

/** Beside the move that was played. */
const MOST_SHOWN = 3;
/** Someone who steps on sooner starts no deep search. */
const LINGERING_MILLISECONDS = 400;

interface Choice {
  point: Point | undefined;
  /** In points, beside the best. */
  cost: number;
  line: Line;
}

export class Candidates {
  work: Work<void> | undefined;
  #moves: Analysis["moves"] = [];

  /** A deep search waits while `isBusy`, since the game's review needs the cores more. */
  constructor(
    private readonly board: Board,
    private readonly isBusy: () => boolean,
  ) {}

  /** Black minus White, after the best move. */
  get lead(): number | undefined {
    return this.#moves[0]?.lead;
  }

  /** The game's own next move. */
  get #played(): Point | undefined {
    const { isOnMainLine, nextPoint } = this.board.view.place;
    return isOnMainLine ? nextPoint : undefined;
  }

  /** A quick answer comes first, and then a deeper one. */
  search(): void {
    const { board } = this;
    const [transcript, also] = [board.core.transcript(), only(this.#played)];
    this.#moves = [];
    this.work?.stop();
    this.work = board.startWork("position", async (signal, onLoading) => {
      const { analyze } = await loadEngine();
      const find = async (isDeep: boolean): Promise<void> => {
        const { moves } = await analyze(transcript, { signal, onLoading, isDeep, also });
        signal.throwIfAborted();
        // A list that changed under a finger would take its line away.
        if (!this.#moves.some(({ line }) => isPreviewed(board, line))) {
          this.#moves = moves;
        }
        board.update();
      };
      await find(false);
      do {
        await delay(LINGERING_MILLISECONDS);
        signal.throwIfAborted();
      } while (this.isBusy());
      await find(true);
    });
  }

  /** A mistake that is on show has had the longer search, and the list agrees with it. */
  choices(mistake?: Mistake): Choice[] {
    const side = this.board.view.turn === "black" ? 1 : -1;
    const rated = this.#moves.map(({ point, lead, line }) => ({
      point,
      line,
      cost: side * ((this.lead ?? 0) - lead),
    }));
    const known: Choice[] = mistake
      ? [
          { point: mistake.better, cost: 0, line: mistake.lines.better },
          { point: mistake.point, cost: mistake.loss, line: mistake.lines.played },
        ]
      : rated.filter(({ point }) => point !== undefined && point === this.#played);
    const others = rated.filter(({ point }) => known.every((each) => each.point !== point));
    const shown = [
      ...known,
      ...others.slice(0, MOST_SHOWN + Math.min(known.length, 1) - known.length),
    ];
    return shown.sort((a, b) => a.cost - b.cost);
  }

  #rating({ cost }: Choice, rank: number): string {
    const points = Math.round(cost);
    return rank === 0 ? reviewWords(this.board).best : points > 0 ? `−${points}` : "=";
  }

  /** They leave the points that have a variation's letter alone. */
  marks(): Spot[] {
    const lettered = this.board.view.place.variations.map(({ point }) => point);
    return this.choices().flatMap((choice, rank) => {
      const points = only(choice.point);
      if (lettered.includes(choice.point)) {
        return spots(rank === 0 ? points : [], "dashed-ring", "accent");
      }
      return rank === 0
        ? goodMoveMarks(choice.point)
        : spots(points, "text", "ink", this.#rating(choice, rank));
    });
  }

  list(mistake?: Mistake): Piece {
    const { board } = this;
    const say = reviewWords(board);
    const name = (point: Point | undefined): string => nameOrPass(board, point) ?? say.pass;
    const rows = this.choices(mistake).map((choice, rank) => {
      const { point, line } = choice;
      const rest = line.slice(1).map(name).join(say.comma);
      const isPlayed = point !== undefined && point === this.#played;
      return html`<button type="button" aria-pressed=${isPreviewed(board, line)}
        @click=${() => togglePreview(board, line, { about: mistake })}
      ><b>${name(point)}</b> <span>${this.#rating(choice, rank)}</span>
        <small>${isPlayed ? `${say.inGame}${rest && say.comma}` : ""}${rest && say.andThen(rest)}</small></button>`;
    });
    return html`<div class="candidates" part="candidates" role="group" aria-label=${say.candidates(board.view.turn)}>${rows}</div>`;
  }
}
