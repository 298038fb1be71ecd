/** @internal A connection that brings nothing for so long has stalled. */
export const STALL_MILLISECONDS = 15_000;

/** @internal Gives a wait an end. What was waited for goes on, and nobody hears of it. */
export function within<T>(milliseconds: number, pending: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("no answer came")), milliseconds);
    pending.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
