// The page of examples, written out by the build. Each snippet appears twice: live, and as text.

import type { BoardMessages } from "../messages/en/board.ts";
import type { EmbedMessages } from "../messages/en/embed.ts";
import { examplesPage } from "./address.ts";
import styles from "./page.css?raw";

const embeds = import.meta.glob<EmbedMessages>("../messages/*/embed.ts", {
  import: "embed",
  eager: true,
});
const boards = import.meta.glob<BoardMessages>("../messages/*/board.ts", {
  import: "default",
  eager: true,
});
const LANGUAGES = Object.keys(embeds).map((path) => path.split("/")[2] as string);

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

function linkTo(language: string): string {
  const ownName = new Intl.DisplayNames(language, { type: "language" }).of(language);
  return `<a href="${examplesPage(language)}" lang="${tagOf(language)}">${ownName}</a>`;
}

function tagOf(language: string): string {
  return boards[`../messages/${language}/board.ts`]?.tag ?? language;
}

function page(language: string): string {
  const { page: say, download } = embeds[`../messages/${language}/embed.ts`] as EmbedMessages;
  const others = LANGUAGES.filter((other) => other !== language).map(linkTo);
  const examples = Object.entries(say.titles).map(([name, title]) => example(name, title));
  return `<!doctype html>
<html lang="${tagOf(language)}">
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
${others.join("\n")}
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
  return new Map(LANGUAGES.map((language) => [examplesPage(language), page(language)]));
}
