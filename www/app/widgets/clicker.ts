import type { App } from "../shell/app.ts";

const STEPS: Record<string, number> = { PageUp: -1, PageDown: 1, Home: -Infinity, End: Infinity };

/** Takes a clicker's keys wherever the focus is, before the board and the page see them. */
export function listenToClicker(
  app: App,
  step: (steps: number) => void,
  signal: AbortSignal,
): void {
  const onKey = (event: KeyboardEvent): void => {
    const steps = STEPS[event.key];
    const isInField = (event.target as Element).matches?.("input:not([type=checkbox]), textarea");
    // Home and End belong to the text, and Ctrl with Page Down to the browser.
    const isOthers = (isInField && !Number.isFinite(steps)) || event.ctrlKey || event.metaKey;
    if (steps !== undefined && !isOthers && !event.altKey && !app.dialog) {
      event.preventDefault();
      event.stopPropagation();
      step(steps);
    }
  };
  addEventListener("keydown", onKey, { capture: true, signal });
}
