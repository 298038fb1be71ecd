// "Show how it is counted". It works on a copy of the page.

import type { ReadonlyGame } from "../../../api/game.ts";
import {
  type Controller,
  extras,
  GameController,
  type Layer,
  type Spot,
} from "../../../element/host.ts";
import type { Color, Point, View } from "../../../generated/board.js";
import type { Piece } from "../../../ui/controls.ts";
import { changedCopyOf } from "../../sets/pages.ts";
import type { Activity, Classroom } from "../activity.ts";
import { type Award, awardOf } from "./award.ts";
import { searchSpots, settledSpots } from "./drawing.ts";
import { searchPanel } from "./panel.ts";
import { Player } from "./player.ts";
import { momentsOf, type Search, searchesOf } from "./script.ts";
import { liftSentence, resultSentence, searchSentence } from "./words.ts";

export class Demonstration extends GameController implements Activity {
  readonly mode = "edit";
  readonly takeover: { controller: Controller; copy: ReadonlyGame };
  readonly player: Player;
  /** Whether the whole board is being counted, rather than one group or region searched. */
  isCounting = false;
  /** Whether the queue and the visited points are written out. */
  showsLists = false;
  /** The dead stones and the rules that the player's count belongs to. */
  #counted: { rules: string; dead: string } | undefined;

  constructor(private readonly room: Classroom) {
    super(room.app.board, { isLooking: true, onJudged: () => this.#followCount() });
    // Unlike a contest case, a page may hold dead stones.
    const copy = changedCopyOf(this.board.game, (core) => core.setPageKind(false));
    this.takeover = { controller: this, copy };
    this.player = new Player(() => this.board.update());
  }

  override leave(): void {
    this.player.pause();
  }

  override onPosition(view: View): void {
    super.onPosition(view);
    this.#followCount();
  }

  slots(): Piece {
    return searchPanel(this.room, this);
  }

  step(steps: number): void {
    this.player.step(steps);
  }

  /** In a count, a click marks a group dead or alive. Otherwise it starts a search. */
  override click(point: Point): void {
    if (this.isCounting) {
      this.board.commit((core) => core.click(point, "review"));
      this.#followCount();
    } else {
      this.player.load(searchesOf(this.board.core.trace(point)).flatMap(momentsOf));
      this.#playUnlessStill();
    }
  }

  leaveCount(): void {
    if (this.isCounting) {
      this.isCounting = false;
      this.player.load([]);
      this.board.commit((core) => core.resume());
    }
  }

  countBoard(): void {
    this.#counted = undefined;
    this.player.load([]);
    if (!this.isCounting) {
      this.isCounting = true;
      this.board.commit((core) => core.countHere());
    }
    this.#followCount();
  }

  /** The copy holds no edits of the teacher's. */
  override undo(): void {}
  override redo(): void {}

  override get clicks(): "pick" {
    return "pick";
  }

  /** The record's marks could be taken for the search's. */
  override get hides(): Layer[] {
    const { moment } = this.player;
    const marks: Layer[] = moment ? ["markup", "play"] : [];
    return moment?.kind === "result" ? ["aids", ...marks] : ["aids", "overlays", ...marks];
  }

  override panel(): Piece {
    return this.player.moment?.kind === "result" ? extras?.countTable(this.ending) : undefined;
  }

  sentence(): string {
    const { app } = this.room;
    const { moment, moments } = this.player;
    if (!moment) {
      return this.isCounting ? app.board.messages.ending.judging : app.words.teach.search.pick;
    }
    if (moment.search) {
      return searchSentence(app, moment, this.#award(moment.search));
    }
    const hasRegions = moments.some(({ search }) => search);
    return moment.kind === "lift" ? liftSentence(app, hasRegions) : resultSentence(app);
  }

  override marks(): Spot[] {
    const { moment } = this.player;
    if (!moment?.search) {
      return super.marks();
    }
    const earlier = this.#finished().filter((search) => search !== moment.search);
    return [
      ...earlier.flatMap((search) => settledSpots(search, this.#award(search))),
      ...searchSpots(moment, this.#award(moment.search)),
    ];
  }

  territorySoFar(color: Color): number {
    const owned = this.#finished().filter(({ owner }) => owner === color);
    return owned.reduce((sum, search) => sum + this.#award(search).territory.length, 0);
  }

  #finished(): Search[] {
    const past = this.player.moments.slice(0, this.player.index + 1);
    return past.flatMap((moment) => (moment.kind === "done" ? moment.search : []));
  }

  #award(search: Search): Award {
    return awardOf(search, this.isCounting ? this.board.view.regions : undefined);
  }

  /** Starts the count once the dead stones are known, and follows each change to them. */
  #followCount(): void {
    const { core, view } = this.board;
    const counted = { rules: core.rules(), dead: view.dead.join() };
    const hasSameDead = this.#counted?.dead === counted.dead;
    const isSame = hasSameDead && this.#counted?.rules === counted.rules;
    if (!this.isCounting || this.ending.awaitsMarks || isSame) {
      return;
    }
    const { moment: before, index } = this.player;
    const countsRegions = view.counting !== "stones" && view.counting !== "captures";
    const searches = countsRegions ? searchesOf(core.trace()) : [];
    this.#counted = counted;
    this.player.load([{ kind: "lift" }, ...searches.flatMap(momentsOf), { kind: "result" }]);
    if (!before) {
      this.#playUnlessStill();
    } else if (before.kind === "result") {
      this.player.step(Infinity);
    } else if (hasSameDead) {
      // After a change of rules the marks arrive late, when the teacher may be stepping again.
      this.player.step(index);
    }
  }

  #playUnlessStill(): void {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.player.play();
    }
  }
}
