/** Something that others change, and that says when they have. */
export class Announcer {
  readonly #listeners = new Set<() => void>();

  onChange(listener: () => void, signal: AbortSignal): void {
    if (!signal.aborted) {
      this.#listeners.add(listener);
      signal.addEventListener("abort", () => this.#listeners.delete(listener));
    }
  }

  protected announce(): void {
    for (const listener of [...this.#listeners]) {
      listener();
    }
  }
}
