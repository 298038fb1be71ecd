// "Show how it is counted". It works on a copy, so that its dead stones stay out of the record.

import { adopt, type Game } from "../../../api/game.ts";
import type { Spot } from "../../../element/canvas/scene.ts";
import type { Guide } from "../../../element/guide.ts";
import type { Piece } from "../../../element/panel/controls.ts";
import type { Color, Point } from "../../../generated/board.js";
import type { App } from "../../app.ts";
import type { Activity, Classroom } from "../activity.ts";
import { teachMessages } from "../messages.ts";
import { type Award, awardOf } from "./award.ts";
import { searchSpots, settledSpots } from "./drawing.ts";
import { searchPanel } from "./panel.ts";
import { Player } from "./player.ts";
import { momentsOf, type Search, searchesOf } from "./script.ts";
import { liftSentence, resultSentence, searchSentence } from "./words.ts";

export class Demonstration implements Activity, Guide {
  readonly copy: Game;
  readonly player: Player;
  /** Whether the whole board is being counted, rather than one group or region searched. */
  isCounting = false;
  readonly #app: App;
  /** The revision of the copy that the player's count belongs to. */
  #counted: number | undefined;

  constructor(private readonly room: Classroom) {
    this.#app = room.app;
    this.copy = adopt(room.app.board.core.excerpt());
    this.player = new Player(() => room.app.update());
  }

  begin(): void {
    this.#app.board.guide = this;
    this.#app.element.classList.add("searching");
  }

  stop(): void {
    this.player.pause();
    this.#app.board.guide = undefined;
    this.#app.element.classList.remove("searching");
  }

  slots(): Piece {
    this.#keepCountUp();
    return searchPanel(this.room, this);
  }

  step(steps: number): void {
    this.player.step(steps);
  }

  /** In a count, a click marks a group dead or alive. Otherwise it starts a search. */
  readonly pick = (point: Point): void => {
    const { board } = this.#app;
    if (this.isCounting) {
      board.act((core) => core.click(point, "explore"));
    } else {
      this.player.load(searchesOf(board.core.trace(point)).flatMap(momentsOf));
      this.#playUnlessStill();
    }
  };

  leaveCount(): void {
    if (this.isCounting) {
      this.isCounting = false;
      this.player.load([]);
      this.#app.board.act((core) => core.resume());
    }
  }

  countBoard(): void {
    this.isCounting = true;
    this.#counted = undefined;
    this.player.load([]);
    this.#app.board.act((core) => core.countHere());
  }

  get hidesOverlays(): boolean {
    return this.player.moment?.kind !== "result";
  }

  get hidesMarkup(): boolean {
    return this.player.moment !== undefined;
  }

  /** The board's own controls are then the table of the count. */
  get hidesControls(): boolean {
    return this.hidesOverlays;
  }

  get sentence(): string {
    const app = this.#app;
    const { moment, moments } = this.player;
    if (!moment) {
      return this.isCounting ? app.board.messages.ending.judging : teachMessages(app).search.pick;
    }
    if (moment.search) {
      return searchSentence(app, moment, this.#award(moment.search));
    }
    const hasRegions = moments.some(({ search }) => search);
    return moment.kind === "lift" ? liftSentence(app, hasRegions) : resultSentence(app);
  }

  get spots(): Spot[] {
    const { moment } = this.player;
    if (!moment?.search) {
      return [];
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
    return awardOf(search, this.isCounting ? this.#app.board.view.regions : undefined);
  }

  /** Starts the count once the dead stones are known, and follows each change to them. */
  #keepCountUp(): void {
    const { core, view, ending } = this.#app.board;
    const isJudging = view.needsMarks && !ending.hasFailed;
    if (!this.isCounting || isJudging || this.#counted === core.revision()) {
      return;
    }
    const before = this.player.moment;
    const countsRegions = view.counting !== "stones" && view.counting !== "captures";
    const searches = countsRegions ? searchesOf(core.trace()) : [];
    this.#counted = core.revision();
    this.player.load([{ kind: "lift" }, ...searches.flatMap(momentsOf), { kind: "result" }]);
    if (!before) {
      this.#playUnlessStill();
    } else if (before.kind === "result") {
      this.player.step(Infinity);
    }
  }

  #playUnlessStill(): void {
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.player.play();
    }
  }
}
