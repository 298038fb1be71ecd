// What the tests of Teach and of sharing have in common.

import { deflateSync } from "node:zlib";
import jsQR from "jsqr";
import { readSheet } from "read-excel-file/node";

const LETTERS = "abcdefghijklmnopqrstuvwxy";

/** The fragment that opens a record in Teach, at its root. */
export function teachLink(sgf) {
  return `#sgf1.t.0.${deflateSync(sgf).toString("base64url")}`;
}

/** Rows of `X`, `O` and `.` as SGF, with more properties or moves after them. */
export function sgfOf(rows, rest = "") {
  const stones = (id, symbol) => {
    const values = rows.flatMap((row, y) =>
      [...row].flatMap((each, x) => (each === symbol ? `[${LETTERS[x]}${LETTERS[y]}]` : [])),
    );
    return values.length > 0 ? id + values.join("") : "";
  };
  const size = rows.length === rows[0].length ? rows.length : `${rows[0].length}:${rows.length}`;
  return `(;FF[4]GM[1]SZ[${size}]${stones("AB", "X")}${stones("AW", "O")}${rest})`;
}

export function dialogButton(page, name) {
  return page.getByRole("dialog").getByRole("button", { name, exact: true });
}

/** The rows that "Spreadsheet" gives. */
export async function spreadsheetFrom(page) {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Spreadsheet" }).click();
  return readSheet(await (await download).path());
}

export function linkInDialog(page) {
  return page.getByRole("textbox", { name: "Link", exact: true }).inputValue();
}

/** An image's pixels, scaled to a width. */
export function pixelsOf(page, png, width) {
  return page.evaluate(
    async ([base64, width]) => {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const height = Math.round((image.height * width) / image.width);
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.imageSmoothingQuality = "high";
      context.drawImage(image, 0, 0, width, height);
      return { width, height, data: context.getImageData(0, 0, width, height).data };
    },
    [png.toString("base64"), width],
  );
}

/** What a camera reads that sees the whole screen across this many pixels. */
export async function scanScreen(page, pixels) {
  const { data, width, height } = await pixelsOf(page, await page.screenshot(), pixels);
  return jsQR(data, width, height)?.data;
}
