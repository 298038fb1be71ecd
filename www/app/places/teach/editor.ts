import { EditController } from "../../../element/host.ts";
import type { Core, View } from "../../../generated/board.js";
import type { App } from "../../app.ts";
import { isPresenting } from "./presentation.ts";

/** The element's edit mode for a page, which has one set-up. */
export class Editor extends EditController {
  constructor(
    app: App,
    private readonly goOnToNewPage: () => void,
  ) {
    super(app.board);
  }

  /** What is tried before the class goes beside the prepared line, so handouts stay as they were. */
  protected override get playingTool(): string {
    return isPresenting() ? "review" : "page";
  }

  override view(core: Core, settings: Parameters<EditController["view"]>[1]): View {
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
