import type { ReadonlyCore } from "../../api/core.ts";
import { type Controller, EditController, judge, type Spot, spots } from "../../element/host.ts";
import type { Color, Point, View } from "../../generated/board.js";
import { descriptionOf, withCopyOf } from "../sets/pages.ts";
import type { App } from "../shell/app.ts";
import { isPresenting } from "../widgets/presentation.ts";
import { checkOf, startChecks } from "./check.ts";
import { togglePointToTap } from "./goal.ts";

/** A teacher who is still placing stones would only start checks that are out of date at once. */
const CHECK_PAUSE_MILLISECONDS = 500;

/** The element's edit mode for a page, which has one set-up. */
export class Editor extends EditController {
  constructor(
    private readonly app: App,
    private readonly goOnToNewPage: () => void,
    private readonly tryOnCopy: (point: Point | undefined) => void,
  ) {
    super(app.board);
  }

  override onView(view: View): void {
    super.onView(view);
    startChecks(this.app, [this.board.game], CHECK_PAUSE_MILLISECONDS);
  }

  /** Whether clicks choose the points that a pupil is to tap. */
  get #isChoosingPoints(): boolean {
    return !this.isSettingUp && this.board.core.goal() === "tap";
  }

  override click(point: Point | undefined): void {
    if (this.#isChoosingPoints && point !== undefined) {
      togglePointToTap(this.board.game, point);
    } else if (isPresenting() && this.clicks === "move" && this.#isNewMove(point)) {
      this.tryOnCopy(point);
    } else if (!this.#isChoosingPoints) {
      super.click(point);
    }
  }

  #isNewMove(point: Point | undefined): boolean {
    return withCopyOf(this.board.game, (copy) => {
      const before = copy.revision();
      copy.click(point, "explore");
      return copy.revision() !== before;
    });
  }

  override get clicks(): Controller["clicks"] {
    return this.#isChoosingPoints ? "pick" : super.clicks;
  }

  override get nextStone(): Color | undefined {
    return this.#isChoosingPoints ? undefined : super.nextStone;
  }

  override sentence(): string {
    const { view, messages } = this.board;
    if (this.#isChoosingPoints) {
      return this.app.words.teach.problem.steps.tap;
    }
    // An empty board's usual sentence tells its reader to place a stone, which a class cannot.
    const isAtStart = this.clicks === "move" && view.place.depth === 0;
    return isPresenting() && isAtStart ? messages.move.turn(view.turn) : super.sentence();
  }

  /** The class may be looking at the screen behind a dialog, which then shows no answer. */
  override marks(): Spot[] {
    const { game, view } = this.board;
    const { points = [], figure = [], moves = [] } = descriptionOf(game) ?? {};
    const suggested = (checkOf(game).suggestion?.stones ?? []).filter((stone) =>
      this.board.groupAt(stone),
    );
    const answer = [...spots(points, "dot", "accent"), ...spots(suggested, "halo", "accent")];
    const shown = view.moveNumber === moves.length ? judge?.spotsOf(figure) : undefined;
    return [...super.marks(), ...(shown ?? []), ...(this.app.dialog ? [] : answer)];
  }

  /** Shaded territory would mislead in a problem. */
  override shading(): Spot[] | undefined {
    return this.board.core.isProblemPage() ? [] : undefined;
  }

  protected override get playingTool(): string {
    return isPresenting() ? "explore" : "page";
  }

  override view(core: ReadonlyCore, settings: Parameters<EditController["view"]>[1]): View {
    const isPlaying = core.phase() === "playing";
    return isPlaying
      ? core.viewWithSetup(settings.numberedMoves, false)
      : super.view(core, settings);
  }

  /** A problem's position is corrected under its answers. */
  override setSettingUp(isOn: boolean): void {
    if (isOn && this.board.core.isProblemPage()) {
      this.board.navigate((core) => core.seek(0));
    }
    super.setSettingUp(isOn);
  }

  protected override beforeSettingUp(): void {
    if (this.board.view.place.depth === 0) {
      return;
    }
    if (this.board.core.isProblemPage()) {
      this.setSettingUp(true);
    } else {
      this.goOnToNewPage();
    }
  }
}
