import type { ReadonlyCore } from "../../api/core.ts";
import { EditController } from "../../element/host.ts";
import type { View } from "../../generated/board.js";
import type { App } from "../shell/app.ts";
import { startChecks } from "./check.ts";
import { isPresenting } from "./presentation.ts";

/** A teacher who is still placing stones would only start checks that are out of date at once. */
const CHECK_PAUSE_MILLISECONDS = 500;

/** The element's edit mode for a page, which has one set-up. */
export class Editor extends EditController {
  constructor(
    private readonly app: App,
    private readonly goOnToNewPage: () => void,
  ) {
    super(app.board);
  }

  override onView(view: View): void {
    super.onView(view);
    startChecks(this.app, [this.board.game], CHECK_PAUSE_MILLISECONDS);
  }

  /** What is tried before the class goes beside the prepared line, so handouts stay as they were. */
  protected override get playingTool(): string {
    return isPresenting() ? "review" : "page";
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
