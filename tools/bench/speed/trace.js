// @ts-check
// Times what a page does, from Chromium's own trace of its main thread.

/**
 * @typedef {import("@playwright/test").Page} Page
 * @typedef {{ name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number }} TraceEvent
 * @typedef {object} Span in milliseconds
 * @property {number} work the processor time of all its tasks
 * @property {number} longestTask in processor time
 * @property {number} elapsed by the clock, with the wait for the next frame
 */

const CATEGORIES = ["toplevel", "blink.user_timing"];
const TASK = "ThreadControllerImpl::RunTask";
const MICROSECONDS = 1000;
const PATIENCE_MILLISECONDS = 60_000;

/**
 * Marks the time from an event to the end of the first frame in which the condition holds.
 * @param {Page} page
 * @param {string} event
 * @param {() => Promise<unknown>} action causes the event
 * @param {string} [condition] an expression for the page
 */
export async function span(page, event, action, condition = "true") {
  await page.evaluate(`{
    const afterFrame = (then) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = then;
      port2.postMessage(0);
    };
    window.spanEnded = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error("nothing came of a ${event} event")), ${PATIENCE_MILLISECONDS});
      const end = () => resolve(void performance.mark("end"));
      const watch = () => requestAnimationFrame(() => (${condition} ? afterFrame(end) : watch()));
      const begin = () => {
        performance.mark("begin");
        watch();
      };
      addEventListener("${event}", begin, { capture: true, once: true });
    });
    undefined;
  }`);
  await action();
  await page.evaluate("window.spanEnded");
}

/**
 * @param {Page} page
 * @param {() => Promise<void>} steps they call `span` once or more
 * @returns {Promise<Span[]>}
 */
export async function trace(page, steps) {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: CATEGORIES });
  await steps();
  /** @type {TraceEvent[]} */
  const events = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  events.sort((a, b) => a.ts - b.ts);
  const ends = events.filter(({ name }) => name === "end");
  return events
    .filter(({ name }) => name === "begin")
    .map((begin, index) => {
      const end = ends[index]?.ts ?? Number.NaN;
      const times = events
        .filter(({ name, pid, tid }) => name === TASK && pid === begin.pid && tid === begin.tid)
        .filter(({ ts, dur = 0 }) => ts + dur >= begin.ts && ts <= end)
        .map(({ tdur, dur = 0 }) => (tdur ?? dur) / MICROSECONDS);
      if (times.length === 0) {
        throw new Error(`the trace has no ${TASK} events: this Chromium names its tasks otherwise`);
      }
      return {
        work: times.reduce((sum, time) => sum + time),
        longestTask: Math.max(...times),
        elapsed: (end - begin.ts) / MICROSECONDS,
      };
    });
}
