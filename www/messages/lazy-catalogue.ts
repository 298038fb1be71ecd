import type { Catalogue, Language } from "./language.ts";

/** Sentences of which a page fetches only the language that it shows. */
export class LazyCatalogue<Messages> {
  readonly #loaded = new Map<Language, Messages>();
  readonly #attempts = new Map<Language, Promise<void>>();

  constructor(private readonly loaders: Catalogue<() => Promise<Messages>>) {}

  get isEmpty(): boolean {
    return this.#loaded.size === 0;
  }

  /** Another language stands in until this one has loaded. Not for an empty catalogue. */
  get(language: Language): Messages {
    return this.#loaded.get(language) ?? (this.#loaded.values().next().value as Messages);
  }

  /** Rejects only if that leaves no language at all, and then tries again at the next call. */
  load(language: Language): Promise<void> {
    const attempt = this.#attempts.get(language) ?? this.#fetch(language);
    this.#attempts.set(language, attempt);
    return attempt;
  }

  async #fetch(language: Language): Promise<void> {
    try {
      this.#loaded.set(language, await this.loaders[language]());
    } catch (thrown) {
      this.#attempts.delete(language);
      if (this.isEmpty) {
        throw thrown;
      }
    }
  }
}
