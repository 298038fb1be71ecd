/** Sentences of which a page fetches only the language that it shows. */
export class LazyCatalogue<Messages> {
  readonly #loaded = new Map<string, Messages>();
  readonly #attempts = new Map<string, Promise<void>>();

  constructor(private readonly loaders: Record<string, () => Promise<Messages>>) {}

  get isEmpty(): boolean {
    return this.#loaded.size === 0;
  }

  /** Another language stands in until this one has loaded. Not for an empty catalogue. */
  get(language: string): Messages {
    return this.#loaded.get(language) ?? (this.#loaded.values().next().value as Messages);
  }

  /** Rejects only if that leaves no language at all, and then tries again at the next call. */
  load(language: string): Promise<void> {
    const attempt = this.#attempts.get(language) ?? this.#fetch(language);
    this.#attempts.set(language, attempt);
    return attempt;
  }

  /** Makes the next `load` fetch the language again. */
  forget(language: string): void {
    this.#attempts.delete(language);
  }

  async #fetch(language: string): Promise<void> {
    try {
      const load = this.loaders[language] as () => Promise<Messages>;
      const messages = await load();
      // A site may have added sentences meanwhile.
      if (load !== this.loaders[language]) {
        return await this.load(language);
      }
      this.#loaded.set(language, messages);
    } catch (thrown) {
      this.#attempts.delete(language);
      if (this.isEmpty) {
        throw thrown;
      }
    }
  }
}
