// The view for a projector. It belongs to the page, so that it outlasts a change of position.

import { button, type Piece } from "../../element/panel/controls.ts";
import type { App } from "../app.ts";
import { teachMessages } from "./messages.ts";

const page = document.documentElement;

export function isPresenting(): boolean {
  return page.classList.contains("presenting");
}

/** Where the browser refuses the full screen, as on an iPhone, the view fills its window. */
export function setPresenting(app: App, isOn: boolean): void {
  page.classList.toggle("presenting", isOn);
  if (isOn) {
    // A position that is ready is shown without the tools that made it.
    if (app.board.view.groups.length > 0) {
      app.board.isSettingUp = false;
    }
    scrollTo(0, 0);
    page.requestFullscreen?.().catch(() => undefined);
  } else if (document.fullscreenElement) {
    document.exitFullscreen().catch(() => undefined);
  }
  app.update();
}

/** Escape ends the view, whether the browser takes the key for itself or passes it on. */
export function watchForEscape(app: App, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && isPresenting() && !app.dialog) {
      setPresenting(app, false);
    }
  };
  const onScreen = (): unknown => document.fullscreenElement || setPresenting(app, false);
  addEventListener("keydown", onKey, { signal });
  document.addEventListener("fullscreenchange", onScreen, { signal });
}

export function presentButton(app: App): Piece {
  const say = teachMessages(app);
  const label = isPresenting() ? say.stopPresenting : say.present;
  return button(label, () => setPresenting(app, !isPresenting()));
}
