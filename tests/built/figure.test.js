import assert from "node:assert/strict";
import { Resvg } from "@resvg/resvg-js";
import { test } from "vitest";
import { figure } from "../../dist/lib/figure.js";

const KO = "(;SZ[19]AB[ba][ab][bc]AW[ca][db][cc][bb]TR[ca];B[cb];W[ee];B[ff];W[bb])";
const stones = (svg) => svg.match(/class="(black|white)"/g)?.length ?? 0;
const words = (svg) => svg.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));

test("a record gives an SVG that names its stones, with no init and no DOM", async () => {
  const svg = await figure(KO);
  assert.match(svg, /^<svg xmlns=[^>]* role="img"/);
  assert.match(words(svg), /<title>[^<]*Black: [^<]*C18 \(1\)[^<]*4 at B18<\/title>/);
  assert.equal(stones(svg), 10);
  const { width, height } = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  assert.ok(width < 400 && height > width, "it is cropped, with a note under the board");
});

test("the options mean what the element's attributes do", async () => {
  const plain = { numbers: "none", coordinates: false, crop: "none" };
  const svg = await figure(`(;SZ[5])${KO}`, { ...plain, index: 2, move: 1 });
  assert.deepEqual([stones(svg), svg.includes("<text")], [7, false]);
  assert.equal(svg.match(/stroke-linecap/g).length, 38);
  assert.match(words(await figure(KO, { lang: "zh-CN" })), /<title>[^<]*黑/);
  assert.doesNotMatch(await figure(KO, { monochrome: true }), /#e3b968/);
  assert.equal(stones(await figure(Buffer.from("$$ +---+\n$$ |X O|\n$$ |. .|\n$$ +---+"))), 2);
});

test("labels and captions stay text, in any encoding and in Markdown", async () => {
  const caption = '</svg><script>"*黑先*" [a](b)';
  const svg = await figure("(;SZ[5]LB[aa:<&>])", { caption });
  assert.doesNotMatch(svg, /<script|[^ -~]|[*[]/);
  assert.ok(words(svg).includes(`>${caption}</text>`) && words(svg).includes("><&></text>"));
});

test("bad input is refused by its cause", async () => {
  await assert.rejects(figure("no record"), { code: "unknown-format" });
  for (const options of [
    { index: 2 },
    { move: -1 },
    { crop: "left" },
    { numbers: "some" },
    { lang: 1 },
  ]) {
    const message = new RegExp(Object.keys(options)[0]);
    await assert.rejects(figure(KO, options), { code: "bad-argument", message });
  }
});
