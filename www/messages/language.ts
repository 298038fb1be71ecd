export type Language = "en" | "zh";

/** One set of sentences in every language. */
export type Catalogue<Messages> = Record<Language, Messages>;

/** The first of these tags that Tengen speaks, else English. */
export function pickLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    const language = tag.toLowerCase().split(/[-_]/)[0];
    if (language === "en" || language === "zh") {
      return language;
    }
  }
  return "en";
}

/** The value for a `lang` attribute, which makes browsers choose simplified characters. */
export function languageTag(language: Language): string {
  return language === "zh" ? "zh-CN" : "en";
}
