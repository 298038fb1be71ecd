/** Gives a function that runs the action once, however often it is called before the next microtask. */
export function oncePerBatch(action: () => void): () => void {
  let isDue = false;
  return () => {
    if (!isDue) {
      isDue = true;
      queueMicrotask(() => {
        isDue = false;
        action();
      });
    }
  };
}
