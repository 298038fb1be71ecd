// @ts-check
// On a slow connection each round trip takes seconds. So the app's page holds its style sheet, and
// names at once the files that its script would ask for next.

const RULES = /^assets\/board-[^/]+\.wasm$/;

/**
 * Only the browser knows its language. A wrong guess costs a few kB and one round trip.
 * @param {import("vite").Rolldown.OutputBundle} bundle
 * @returns {string}
 */
function wordsPreload(bundle) {
  const [en, zh] = ["en", "zh"].map((language) => {
    const words = new RegExp(`/messages/${language}/(app|board)\\.ts$`);
    const chunks = Object.values(bundle).filter(
      (file) => file.type === "chunk" && file.moduleIds.some((id) => words.test(id)),
    );
    return JSON.stringify(chunks.map(({ fileName }) => `./${fileName}`));
  });
  return `<script>for (const href of /^zh/.test(navigator.language) ? ${zh} : ${en})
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
