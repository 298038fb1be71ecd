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
  /** @type {Record<string, string[]>} */
  const files = {};
  for (const file of Object.values(bundle)) {
    const ids = file.type === "chunk" ? file.moduleIds : [];
    const language = ids.map((id) => id.match(FIRST_WORDS)?.[1]).find(Boolean);
    if (language) {
      files[language] = [...(files[language] ?? []), `./${file.fileName}`];
    }
  }
  // Some languages have the board's sentences alone, and the app does not speak those.
  const spoken = Object.fromEntries(Object.entries(files).filter(([, names]) => names.length > 1));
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
