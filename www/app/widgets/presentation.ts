// The view for a projector. It belongs to the page, so that it outlasts a change of position.

import "./presentation.css";
import type { PageLook } from "../../element/host.ts";
import { type ButtonOptions, button, type Piece } from "../../ui/controls.ts";
import type { App } from "../shell/app.ts";
import { SYMBOLS } from "./foot-bar.ts";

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

export function presentingLooks(): PageLook[] {
  return isPresenting() ? ["presenting"] : [];
}

export function presentButton(
  app: App,
  present = (isOn: boolean): void => setPresenting(app, isOn),
  look: ButtonOptions = {},
): Piece {
  const say = app.words.teach;
  return button(
    isPresenting() ? say.stopPresenting : say.present,
    () => present(!isPresenting()),
    look,
  );
}

/** The same, for a bar. */
export function presentTool(app: App, present?: (isOn: boolean) => void): Piece {
  return presentButton(app, present, { symbol: SYMBOLS.present });
}

/** How many screens that can be presented are open. */
let presenters = 0;

/**
 * For a screen that can be presented. The view ends with it, unless the next can be presented too.
 * Escape ends it, whether the browser takes the key for itself or passes it on.
 */
export function allowPresenting(
  app: App,
  signal: AbortSignal,
  stop = (): void => setPresenting(app, false),
): void {
  presenters++;
  signal.addEventListener("abort", () => {
    presenters--;
    queueMicrotask(() => presenters === 0 && isPresenting() && setPresenting(app, false));
  });
  const onKey = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && isPresenting() && !app.dialog) {
      stop();
    }
  };
  const onScreen = (): unknown => document.fullscreenElement || !isPresenting() || stop();
  addEventListener("keydown", onKey, { signal });
  document.addEventListener("fullscreenchange", onScreen, { signal });
}
