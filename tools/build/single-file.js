// @ts-check
// The whole app as one HTML file, which fetches nothing and so opens from a disk.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { withNotices } from "./notices.js";
import { root } from "./shell.js";

/**
 * @param {string} licenses
 * @returns {Promise<string>}
 */
export async function singleFile(licenses) {
  const { text } = await bundle("single-file");
  // Either of these would end the script early, or keep it from ending.
  const script = withNotices(text(".js"), licenses).replace(/<(?=\/script|!--)/gi, "\\x3C");
  const icon = readFileSync(join(root, "www", "public", "icon.svg"), "base64");
  return text(".html")
    .replace(/\s*<link rel="(manifest|apple-touch-icon|preload|modulepreload)"[^>]*>/g, "")
    .replace("./icon.svg", `data:image/svg+xml;base64,${icon}`)
    .replace(/<link rel="stylesheet"[^>]*>/, () => `<style>${text(".css")}</style>`)
    .replace(/<script type="module"[^>]*>/, () => `<script type="module">${script}`);
}
