// The second half of a double tap lands on whatever the first has put under the finger.

/** Safari counts no taps, and Chrome counts those far apart, so a second one is known by these. */
const MILLISECONDS = 350;
const PIXELS = 24;

let latest: MouseEvent | undefined;
const verdicts = new WeakMap<MouseEvent, boolean>();

function isByFinger(event: MouseEvent): boolean {
  const { sourceCapabilities } = event as { sourceCapabilities?: { firesTouchEvents: boolean } };
  return sourceCapabilities?.firesTouchEvents ?? matchMedia("(pointer: coarse)").matches;
}

export function followsClosely(event: MouseEvent, before: MouseEvent): boolean {
  const distance = Math.hypot(event.clientX - before.clientX, event.clientY - before.clientY);
  return event.timeStamp - before.timeStamp < MILLISECONDS && distance < PIXELS;
}

/** For a `click`, or the `mousedown` before it. A key that presses a button is never one. */
export function isSecondTap(event: MouseEvent): boolean {
  if (!verdicts.has(event) && event.detail > 0) {
    const isQuick = latest !== undefined && followsClosely(event, latest);
    verdicts.set(event, isByFinger(event) ? isQuick : event.detail > 1);
    latest = event.type === "click" ? event : latest;
  }
  return verdicts.get(event) ?? false;
}
