// The page of examples, written out by the build. Each snippet appears twice: live, and as text.

import { type EmbedMessages, en } from "../messages/en/embed.ts";
import { type Language, languageTag } from "../messages/language.ts";
import { zh } from "../messages/zh/embed.ts";
import styles from "./page.css?raw";

const FILES = { en: "examples.html", zh: "examples.zh.html" };

const HEAD = `<link rel="stylesheet" href="tengen/placeholder.css">
<script type="module" src="tengen/element.js"></script>`;

const snippets = import.meta.glob<string>("./snippets/*.html", {
  query: "?raw",
  import: "default",
  eager: true,
});

function source(html: string): string {
  return `<pre><code>${html.trim().replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</code></pre>`;
}

function example(name: string, title: string): string {
  const html = snippets[`./snippets/${name}.html`];
  if (html === undefined) {
    throw new Error(`there is no snippet named ${name}`);
  }
  return `<section id="${name}">
<h2>${title}</h2>
<div class="example"><div>${html}</div>${source(html)}</div>
</section>`;
}

function page(language: Language, { page: say, download }: EmbedMessages): string {
  const other = language === "en" ? "zh" : "en";
  const examples = Object.entries(say.titles).map(([name, title]) => example(name, title));
  return `<!doctype html>
<html lang="${languageTag(language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${say.title}</title>
<link rel="icon" href="icon.svg">
${HEAD}
<style>${styles}</style>
<header>
<h1>${say.title}</h1>
<nav>
<a href="tengen.zip" download>${download}</a>
<a href="./">${say.app}</a>
<a href="${FILES[other]}" lang="${languageTag(other)}">${say.otherLanguage}</a>
</nav>
<p>${say.introduction}</p>
${source(HEAD)}
</header>
<main>${examples.join("\n")}</main>
</html>
`;
}

/** The text of each page, by its file's name. */
export function pages(): Map<string, string> {
  return new Map([
    [FILES.en, page("en", en)],
    [FILES.zh, page("zh", zh)],
  ]);
}
