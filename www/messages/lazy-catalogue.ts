import { onDemand } from "../api/modules.ts";

type Loaders<Messages> = Record<string, () => Promise<Messages>>;

/** From the files `./<language>/<name>.ts`, by language. */
export function loadersOf<File, Messages>(
  files: Loaders<File>,
  messagesIn: (file: File) => Messages,
): Loaders<Messages> {
  const loaders = Object.entries(files).map(([path, load]) => {
    const file = onDemand(load);
    return [path.split("/")[1], async () => messagesIn(await file())];
  });
  return Object.fromEntries(loaders);
}

/** Sentences of which a page fetches only the language that it shows. */
export class LazyCatalogue<Messages> {
  readonly #loaded = new Map<string, Messages>();
  readonly #attempts = new Map<string, Promise<void>>();

  constructor(private readonly loaders: Loaders<Messages>) {}

  get isEmpty(): boolean {
    return this.#loaded.size === 0;
  }

  /** The first of these tags that it has, whole or without its region, else English. */
  pick(tags: readonly string[]): string {
    const whole = tags.map((tag) => tag.toLowerCase().replace("_", "-"));
    const candidates = whole.flatMap((tag) => [tag, tag.split("-")[0] as string]);
    return candidates.find((tag) => Object.hasOwn(this.loaders, tag)) ?? "en";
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
