/**
 * A site's own sentences, under the names of Tengen's. One that speaks of a point, a colour or a
 * number is a function of those, or text in which `{1}`, `{2}` and so on stand for them.
 */
export interface Sentences {
  // biome-ignore lint/suspicious/noExplicitAny: each sentence has facts of its own.
  [name: string]: string | ((...facts: any[]) => string) | Sentences;
}

function withFacts(text: string, facts: unknown[]): string {
  return text.replace(/\{(\d)\}/g, (_, place: string) => `${facts[Number(place) - 1] ?? ""}`);
}

/** @internal Whatever the site leaves out, or gives in another shape, stays as it is in `ours`. */
export function overlay<Messages>(ours: Messages, theirs: unknown): Messages {
  if (typeof ours === "function" && typeof theirs === "string") {
    return ((...facts: unknown[]) => withFacts(theirs, facts)) as Messages;
  }
  if (typeof ours !== typeof theirs || theirs === null) {
    return ours;
  }
  if (typeof ours !== "object") {
    return theirs as Messages;
  }
  const entries = Object.entries(ours as object).map(([name, own]) => [
    name,
    overlay(own, (theirs as Sentences)[name]),
  ]);
  return Object.fromEntries(entries);
}
