import { COLORS } from "../api/colors.ts";
import type { Judgement, OpenBorder, Point } from "../api/engine/index.ts";
import type { View } from "../generated/board.js";
import type { Board, Part } from "./board.ts";
import { type Spot, spots } from "./canvas/scene.ts";
import * as engine from "./engine.ts";
import type { Work } from "./work.ts";

/** The board marks them all. */
const MOST_GAPS_NAMED = 3;

export interface EndingOptions {
  /** The dead stones of a reader who is only looking stay out of the record. */
  isLooking?: boolean;
  /** In somebody's record, the engine's marks stay out until a person changes or accepts them. */
  isFromFile?: boolean;
  onJudged?: () => void;
}

/** The engine's judgement of the position on a board, for its count. */
export class Ending {
  /** Another way of counting than the rule set's. */
  recount: "territory" | "area" | undefined;
  /** The latest one. While the marks are judged anew, it is that of the marks before. */
  judgement: Judgement | undefined;
  #judging: Work<Judgement> | undefined;
  /** The marks that the latest judging follows. */
  #judgedMarks = "";
  /** The marks with which the players went back to play, and the gaps as last seen since. */
  #resumed: { dead: Point[]; gaps: OpenBorder[] } = { dead: [], gaps: [] };

  constructor(
    readonly board: Board,
    private readonly options: EndingOptions,
  ) {}

  get isLooking(): boolean {
    return this.options.isLooking === true;
  }

  get hasFailed(): boolean {
    return this.#judging?.hasFailed === true;
  }

  /** No winner is named until the judge has had its say, or has failed. */
  get isWaiting(): boolean {
    return this.judgement === undefined && !this.hasFailed;
  }

  get awaitsMarks(): boolean {
    return this.board.view.needsMarks && this.isWaiting;
  }

  get loading(): number | undefined {
    return this.board.view.phase === "counting" ? this.#judging?.unfinishedShare : undefined;
  }

  /** Open borders: those of the count, which stay on show after it until they are closed. */
  get gaps(): OpenBorder[] {
    if (this.board.view.phase !== "counting" && !this.#isMending) {
      return [];
    }
    const gaps = this.judgement?.openBorders ?? (this.#isMending ? this.#resumed.gaps : []);
    return gaps.filter(({ point }) => !this.board.groupAt(point));
  }

  /** Whether the players should go back to play before they take the count for the result. */
  get isUnfinished(): boolean {
    return this.gaps.length > 0 || this.isPremature || this.judgement?.isWinnerInDoubt === true;
  }

  get #isMending(): boolean {
    const { phase, wasResumed } = this.board.view;
    return phase === "playing" && wasResumed && !this.isLooking;
  }

  /** The points that count for nobody. */
  get unownedPoints(): Point[] {
    return this.board.view.regions.flatMap(({ color, points }) => (color ? [] : points));
  }

  /** Whether the players passed long before the end. */
  get isPremature(): boolean {
    const { size, isCountRequested } = this.board.view;
    const isUnsettled = this.judgement?.onlyNeutralLeft === false && !isCountRequested;
    return isUnsettled && 2 * this.unownedPoints.length > size.width * size.height;
  }

  onPosition(view: View): void {
    this.judgement = undefined;
    this.#judging = undefined;
    if (!view.wasResumed) {
      this.#resumed = { dead: [], gaps: [] };
    }
    if (!view.count) {
      this.recount = undefined;
    }
    if (view.count || this.#isMending) {
      this.judge();
    }
  }

  /** Gaps, and doubt about the winner, follow the players' corrections. */
  onView({ phase, needsMarks, dead }: View): void {
    if (phase === "counting" && !needsMarks && !this.hasFailed && `${dead}` !== this.#judgedMarks) {
      this.#startJudging(0);
    }
  }

  judge(waitMilliseconds = 0): void {
    if (!this.#judging || this.hasFailed) {
      this.#startJudging(waitMilliseconds);
    }
  }

  /** The stones that the players take for dead, if they have said. */
  #marks(): Point[] | undefined {
    const { view } = this.board;
    if (view.count) {
      return view.needsMarks ? undefined : view.dead;
    }
    const standing = this.#resumed.dead.filter((stone) => this.board.groupAt(stone));
    return this.#isMending && standing.length > 0 ? standing : undefined;
  }

  #startJudging(waitMilliseconds: number): void {
    const marks = this.#marks();
    const task = engine.judgement(
      this.board.core,
      marks && Uint16Array.from(marks),
      waitMilliseconds,
    );
    this.#judgedMarks = `${marks}`;
    this.#judging = this.board.startWork("position", task, (work) => {
      if (work === this.#judging) {
        this.#take(work.result);
      }
    });
  }

  #take(judgement: Judgement | undefined): void {
    const { board } = this;
    this.judgement = judgement;
    if (judgement && this.#isMending) {
      this.#resumed.gaps = judgement.openBorders;
    }
    if (judgement && board.view.needsMarks) {
      this.#judgedMarks = `${judgement.dead}`;
      const staysOut = this.isLooking || this.options.isFromFile === true;
      board.commit((core) => core.suggestDead(Uint16Array.from(judgement.dead), staysOut), "page");
    }
    this.options.onJudged?.();
  }

  countBy(counting: "territory" | "area"): void {
    this.recount = counting;
    this.board.commit();
  }

  accept(): void {
    this.recount = undefined;
    this.board.pointAt(undefined);
    this.board.finish((core) => core.accept());
  }

  resume(): void {
    this.#resumed = { dead: this.board.view.dead, gaps: this.gaps };
    this.board.edit((core) => core.resume());
  }

  gapSentences(): Part[] {
    const { board, gaps } = this;
    return COLORS.map((owner) => {
      const own = gaps.filter(({ color }) => color === owner).slice(0, MOST_GAPS_NAMED);
      const names = own.map(({ point }) => board.name(point));
      return names.length > 0 && board.messages.ending.gaps(owner, names);
    });
  }

  /** Why a stone lives or dies, or that a border is open at an empty point. */
  explain(point: Point): string | undefined {
    const { board } = this;
    const say = board.messages.point;
    if (!board.groupAt(point)) {
      const gap = this.gaps.find((each) => each.point === point);
      return gap && say.gap(gap.color);
    }
    if (!board.view.count) {
      return undefined;
    }
    const judged = this.judgement?.groups.find((group) => group.stones.includes(point));
    const isDead = board.view.dead.includes(point);
    const mark = isDead ? say.markedDead : say.markedAlive;
    if (judged?.fate === "unsure") {
      return board.join([mark, say.fate.unsure]);
    }
    // The judge's reason does not hold for a mark that overrules it.
    return judged?.dead === isDead ? say.fate[judged.fate] : mark;
  }

  marks(): Spot[] {
    const judged = (this.board.view.phase === "counting" && this.judgement?.groups) || [];
    const unsure = judged.flatMap(({ fate, stones }) => (fate === "unsure" ? stones : []));
    const gaps = this.gaps.flatMap(({ point, color }) => [
      ...spots([point], "dashed-ring", "alert"),
      ...spots([point], "text", "alert", "!"),
      ...spots([point], "badge", color),
    ]);
    return [...spots(unsure, "badge", "accent", "?"), ...gaps];
  }
}
