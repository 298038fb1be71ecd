/** Repeats an action until the signal aborts. The first time is after the first wait. */
export function every(milliseconds: number, act: () => unknown, signal: AbortSignal): void {
  if (!signal.aborted) {
    const timer = setInterval(act, milliseconds);
    signal.addEventListener("abort", () => clearInterval(timer));
  }
}
