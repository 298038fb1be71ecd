// @ts-check
// The installed app's icon, drawn as www/public/icon.svg is: a black stone on a crossing.

import { crc32, deflateSync } from "node:zlib";

const WOOD = [0xe3, 0xb9, 0x68];
const LINE = [0x3a, 0x2a, 0x14];
const STONE = [0x1b, 0x1c, 0x1f];
/** As fractions of the side. The stone stays inside the circle that a launcher may cut out. */
const STONE_RADIUS = 0.28;
const HALF_LINE = 0.018;

const PNG_SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const EIGHT_BIT_RGB = [8, 2, 0, 0, 0];
const NO_FILTER = 0;

/**
 * Paints over a colour, smoothly within half a pixel of the shape's edge.
 * @param {number[]} below
 * @param {number[]} above
 * @param {number} depth how many pixels inside the shape
 */
function cover(below, above, depth) {
  const share = Math.min(Math.max(depth + 0.5, 0), 1);
  return below.map((value, index) => value + ((above[index] ?? 0) - value) * share);
}

/** @param {number} value */
function bigEndian(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/**
 * @param {string} type
 * @param {Uint8Array} data
 */
function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

/**
 * @param {number} side in pixels
 * @returns {Buffer} a PNG file
 */
export function icon(side) {
  const offsets = Array.from({ length: side }, (_, index) => Math.abs(index + 0.5 - side / 2));
  const rows = offsets.map((y) => {
    const pixels = offsets.flatMap((x) => {
      const board = cover(WOOD, LINE, HALF_LINE * side - Math.min(x, y));
      return cover(board, STONE, STONE_RADIUS * side - Math.hypot(x, y));
    });
    return Buffer.from([NO_FILTER, ...pixels]);
  });
  return Buffer.concat([
    PNG_SIGNATURE,
    chunk("IHDR", Buffer.concat([bigEndian(side), bigEndian(side), Buffer.from(EIGHT_BIT_RGB)])),
    chunk("IDAT", deflateSync(Buffer.concat(rows))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
