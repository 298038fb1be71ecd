// The view for a projector. It belongs to the page, so that it outlasts a change of position.

import type { App } from "../shell/app.ts";

const page = document.documentElement;

export function isPresenting(): boolean {
  return page.classList.contains("presenting");
}

/** Where the browser refuses the full screen, as on an iPhone, the view fills its window. */
export function setPresenting(app: App, isOn: boolean): void {
  page.classList.toggle("presenting", isOn);
  if (isOn) {
    scrollTo(0, 0);
    page.requestFullscreen?.().catch(() => undefined);
  } else if (document.fullscreenElement) {
    document.exitFullscreen().catch(() => undefined);
  }
  app.update();
}

/** Escape ends the view, whether the browser takes the key for itself or passes it on. */
export function watchForEscape(app: App, stop: () => void, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && isPresenting() && !app.dialog) {
      stop();
    }
  };
  const onScreen = (): unknown => document.fullscreenElement || !isPresenting() || stop();
  addEventListener("keydown", onKey, { signal });
  document.addEventListener("fullscreenchange", onScreen, { signal });
}
