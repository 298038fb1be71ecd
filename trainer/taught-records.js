// @ts-check
// Turns the taught games on standard input into one SGF record a line.

import { readFileSync } from "node:fs";

const COLUMNS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
const LETTERS = "abcdefghijklmnopqrstuvwxy";
/** A game whose id is a multiple of this is kept for measuring. */
const KEPT_BACK = 5;

/** @type {(name: string, size: number) => string} */
function sgfPoint(name, size) {
  if (name === "pass") {
    return "[]";
  }
  return `[${LETTERS[COLUMNS.indexOf(name.charAt(0))]}${LETTERS[size - Number(name.slice(1))]}]`;
}

for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  /** @type {{ id: number, size: number, handicap: string[], moves: string[] }} */
  const { id, size, handicap, moves } = JSON.parse(line);
  const stones = handicap.map((name) => sgfPoint(name, size)).join("");
  const colors = stones ? "WB" : "BW";
  const nodes = moves.map((name, index) => `;${colors[index % 2]}${sgfPoint(name, size)}`);
  if (id % KEPT_BACK !== 0) {
    console.log(`(;SZ[${size}]${stones && `HA[${handicap.length}]AB${stones}`}${nodes.join("")})`);
  }
}
