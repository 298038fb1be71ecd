import type { Estimate } from "../api/engine/index.ts";
import { columnOf, pointAt, rowOf } from "../api/points.ts";
import type { Color, Point } from "../generated/board.js";
import type { Board, Part } from "./board.ts";
import type { Spot } from "./canvas/scene.ts";
import * as engine from "./engine.ts";
import type { Work } from "./work.ts";

/** Weaker leanings are not shown. */
const LEAST_OWNERSHIP = 0.25;
/** A group that is held less firmly than this, either way, is called unsure. */
const FIRM_OWNERSHIP = 0.5;

/** The engine's estimate of the position on a board, while it is on show. */
export class Estimator {
  #work: Work<Estimate> | undefined;

  constructor(private readonly board: Board) {}

  get isShown(): boolean {
    return this.#work !== undefined;
  }

  get loading(): number | undefined {
    return this.#work?.unfinishedShare;
  }

  show(): void {
    this.#work = this.board.startWork("position", engine.estimate(this.board.core));
  }

  hide(): void {
    this.#work = undefined;
  }

  /** After a failure, a press tries again. */
  toggle(): void {
    if (this.isShown && !this.#work?.hasFailed) {
      this.hide();
    } else {
      this.show();
    }
    this.board.commit();
  }

  sentence(): Part {
    const say = this.board.messages.ending;
    const lead = this.#work?.result?.lead;
    if (lead === undefined) {
      return this.isShown && (this.#work?.hasFailed ? this.board.engineFailure : say.estimating);
    }
    const margin = Math.round(Math.abs(lead));
    const leader = lead > 0 ? "black" : "white";
    return say.estimate(margin > 0 ? leader : undefined, margin);
  }

  /** Whether the group at a point is expected to live. */
  explain(point: Point): string | undefined {
    const [group, ownership] = [this.board.groupAt(point), this.#work?.result?.ownership];
    if (!group || !ownership) {
      return undefined;
    }
    const owners = group.stones.map((stone) => ownership[rowOf(stone)]?.[columnOf(stone)] ?? 0);
    const forBlack = owners.reduce((sum, owner) => sum + owner) / owners.length;
    const hold = group.color === "black" ? forBlack : -forBlack;
    const say = this.board.messages.point;
    if (Math.abs(hold) < FIRM_OWNERSHIP) {
      return say.fate.unsure;
    }
    return say.fate[hold > 0 ? "likely-alive" : "likely-dead"];
  }

  /** While it is being worked out, nothing is shaded: the count's territory would flicker in. */
  shading(): Spot[] | undefined {
    if (!this.#work || this.#work.hasFailed) {
      return undefined;
    }
    const rows = this.#work.result?.ownership ?? [];
    return rows.flatMap((owners, row) =>
      owners.flatMap((owner, column) => this.#block(pointAt(column, row), owner)),
    );
  }

  #block(point: Point, owner: number): Spot[] {
    const tone: Color = owner > 0 ? "black" : "white";
    const scale = Math.abs(owner);
    const isNews = scale >= LEAST_OWNERSHIP && this.board.groupAt(point)?.color !== tone;
    return isNews ? [{ point, kind: "block", tone, scale }] : [];
  }
}
