import jsQR from "jsqr";
import { expect, test } from "vitest";
import { qrCode } from "../../www/app/share/qr.ts";

/** The bytes that fill each version of a code, from 1 to 40, at the least error correction. */
const CAPACITIES = [
  17, 32, 53, 78, 106, 134, 154, 192, 230, 271, 321, 367, 425, 458, 520, 586, 644, 718, 792, 858,
  929, 1003, 1091, 1171, 1273, 1367, 1465, 1528, 1628, 1732, 1840, 1952, 2068, 2188, 2303, 2431,
  2563, 2699, 2809, 2953,
];
const MODULE_PIXELS = 3;

function textOf(length) {
  const digits = Array.from({ length }, (_, index) => Math.sin(index + 1).toString(36)[5]);
  return `#set1.${digits.join("")}`.slice(0, length);
}

function scan({ side, path }) {
  const width = side * MODULE_PIXELS;
  const pixels = new Uint8ClampedArray(4 * width * width).fill(255);
  for (const [, x, y] of path.matchAll(/M(\d+) (\d+)/g)) {
    for (let line = 0; line < MODULE_PIXELS; line++) {
      const start = (y * MODULE_PIXELS + line) * width + x * MODULE_PIXELS;
      pixels.fill(0, 4 * start, 4 * (start + MODULE_PIXELS));
    }
  }
  return jsQR(pixels, width, width);
}

test("the scanner reads a code of every size that is drawn", () => {
  const texts = CAPACITIES.map(textOf);
  const unread = texts.filter((text) => scan(qrCode(text))?.data !== text);
  expect(unread.map(({ length }) => length)).toEqual([]);
});

test("a text that no code holds gives none", () => {
  expect(qrCode(textOf(CAPACITIES.at(-1) + 1))).toBeUndefined();
});
