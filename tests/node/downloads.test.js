import { afterEach, expect, test, vi } from "vitest";
import { fetchBytes } from "../../www/api/modules.ts";
import { STALL_MILLISECONDS } from "../../www/api/patience.ts";

const ADDRESS = new URL("https://example.org/weights.bin");

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Gives the download, the way to send it more, and the signal that ends its request. */
function start() {
  vi.useFakeTimers();
  const started = {};
  const body = new ReadableStream({
    start: (controller) => Object.assign(started, { controller }),
  });
  vi.stubGlobal("fetch", async (_, { signal }) => {
    started.signal = signal;
    return new Response(body);
  });
  started.outcome = fetchBytes(ADDRESS).then(
    ({ byteLength }) => byteLength,
    () => "failed",
  );
  return started;
}

test("a download that stalls half-way ends, and frees its connection", async () => {
  const { controller, outcome, signal } = start();
  controller.enqueue(new Uint8Array(10));
  await vi.advanceTimersByTimeAsync(STALL_MILLISECONDS + 1);
  expect([await outcome, signal.aborted]).toEqual(["failed", true]);
});

test("a download that is slow but moving is waited for", async () => {
  const { controller, outcome } = start();
  for (let piece = 0; piece < 10; piece++) {
    await vi.advanceTimersByTimeAsync(STALL_MILLISECONDS - 1);
    controller.enqueue(new Uint8Array(10));
  }
  controller.close();
  expect(await outcome).toBe(100);
});
