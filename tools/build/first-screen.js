// @ts-check
// On a slow connection each round trip takes seconds. So the app's page holds its style sheet, and
// names at once the files that its script would ask for next.

const FIRST_WORDS = /\/messages\/([\w-]+)\/(?:app|board)\.ts$/;
const RULES = /^assets\/board-[^/]+\.wasm$/;

/**
 * Only the browser knows its language. A wrong guess costs a few kB and one round trip.
 * @param {import("vite").Rolldown.OutputBundle} bundle
 * @returns {string}
 */
function wordsPreload(bundle) {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  /** @type {Record<string, typeof chunks>} */
  const byLanguage = {};
  for (const chunk of chunks) {
    const language = chunk.moduleIds.map((id) => id.match(FIRST_WORDS)?.[1]).find(Boolean);
    if (language) {
      byLanguage[language] = [...(byLanguage[language] ?? []), chunk];
    }
  }
  /** @type {Record<string, string[]>} */
  const spoken = {};
  for (const [language, words] of Object.entries(byLanguage)) {
    // Some languages have the board's sentences alone, and the app does not speak those.
    if (words.length > 1) {
      const names = words.flatMap(({ fileName, imports }) => [fileName, ...imports]);
      spoken[language] = [...new Set(names)].map((name) => `./${name}`);
    }
  }
  return `<script>const words = ${JSON.stringify(spoken)};
    for (const href of words[navigator.language.split("-")[0]] ?? words.en)
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href }))</script>`;
}

/** @type {import("vite").Plugin} */
export const firstScreen = {
  name: "first-screen",
  transformIndexHtml: {
    order: "post",
    handler(page, { bundle = {} }) {
      const files = Object.keys(bundle);
      const rules = `<link rel="preload" as="fetch" crossorigin href="./${files.find((file) => RULES.test(file))}">`;
      return page.replace(/<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/, (link, name) => {
        const sheet = bundle[name];
        const styles = sheet?.type === "asset" ? `<style>${sheet.source}</style>` : link;
        return [rules, wordsPreload(bundle), styles].join("\n    ");
      });
    },
  },
};
