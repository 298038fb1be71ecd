// The manual's links, and the files and commands that it names, lead somewhere.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MarkdownIt from "markdown-it";
import { test } from "vitest";
import { root } from "../../tools/build/shell.js";

const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "trainer/README.md",
  ...docs.map((name) => `docs/${name}`),
];

const read = (path) => readFileSync(join(root, path), "utf8");
const tokensOf = (page) => new MarkdownIt({ html: true }).parse(read(page), {});
const spansOf = (page) => tokensOf(page).flatMap(({ children }) => children ?? []);

/** As GitHub makes them from the headings. */
function anchorsOf(page) {
  const headings = tokensOf(page).filter((_, at, all) => all[at - 1]?.type === "heading_open");
  return headings.map(({ children }) =>
    children
      .map(({ content }) => content)
      .join("")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function leadsSomewhere(page, link) {
  const [path, anchor] = decodeURI(link).split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(join(root, target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test.for(PAGES)("every link in %s leads to a file and a heading", (page) => {
  const broken = spansOf(page)
    .flatMap((span) => span.attrGet("href") ?? span.attrGet("src") ?? [])
    .filter((link) => !URL.canParse(link) && !leadsSomewhere(page, link));
  assert.deepEqual(broken, []);
});

// The changelog also names what is gone.
test.for(PAGES.filter((page) => page !== "CHANGELOG.md"))(
  "the sources and scripts that %s names exist",
  (page) => {
    const text = read(page);
    const paths = text.match(/(?<=[` ])(src|www|tools|tests|trainer|\.github)\/[\w./-]*\w/g) ?? [];
    const isBuilt = (path) => /generated|target/.test(path);
    assert.deepEqual(
      paths.filter((path) => !isBuilt(path) && !existsSync(join(root, path))),
      [],
    );

    const { scripts } = JSON.parse(read("package.json"));
    const named = text.match(/(?<=npm run )[\w:-]+/g) ?? [];
    assert.deepEqual(
      named.filter((name) => !(name in scripts)),
      [],
    );
  },
);

test("storage.md lists exactly Tengen's own SGF properties", () => {
  const sources = readdirSync(join(root, "src"), { recursive: true })
    .filter((path) => path.endsWith(".rs"))
    .map((path) => read(join("src", path)));
  const inCode = sources.join("\n").match(/(?<=(: &str = "|[a-z] ))X[A-Z](?=[" ])/g);
  const [, section] = read("docs/storage.md").split("## Tengen's own SGF properties");
  const listed = section.match(/(?<=`)X[A-Z]\b/g);
  assert.deepEqual([...new Set(listed)].sort(), [...new Set(inCode)].sort());
});

test("each part imports only from its own row of architecture.md, and the rows above", () => {
  const rows = [...read("docs/architecture.md").matchAll(/^\| `(src|www)\/(.+?) *\|/gm)];
  const rowOf = (side, part) =>
    rows.findIndex(([, each, parts]) => each === side && parts.match(/\w+/g).includes(part));
  const IMPORTS = { src: /(?<=^use crate::)\w+/gm, www: /(?<=(from |import\()")\.[^"]+/g };
  const upwards = Object.entries(IMPORTS).flatMap(([side, pattern]) =>
    readdirSync(join(root, side), { recursive: true })
      .filter((path) => /\.(rs|ts)$/.test(path) && !/^(generated|lib|main)\b|tests\.rs$/.test(path))
      .flatMap((path) => {
        const rowAt = (place) => rowOf(side, place.match(/\w+/)[0]);
        const imports = read(join(side, path)).match(pattern) ?? [];
        return imports
          .filter((name) => rowAt(side === "www" ? join(dirname(path), name) : name) > rowAt(path))
          .map((name) => `${side}/${path} imports ${name}`);
      }),
  );
  assert.deepEqual(upwards, []);
});
