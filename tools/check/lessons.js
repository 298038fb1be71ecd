// @ts-check
// Checks the second course's judgements with KataGo: each choice between letters, and what the
// words claim. Usage: node tools/check/lessons.js [part of a lesson's name]

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { askKataGo } from "../bench/katago.js";
import { indexOf } from "../bench/points.js";
import { quantile } from "../bench/statistics.js";
import { root } from "../build/shell.js";
import { pointsOf, readRoots } from "../practice/problems.js";
import { CLAIMS } from "./lesson-claims.js";

/**
 * @typedef {import("../bench/katago.js").Stone} Stone
 * @typedef {import("../practice/problems.js").SgfNode} SgfNode
 * @typedef {object} Page
 * @property {string} name such as `sente 3`
 * @property {number} size
 * @property {Stone[]} stones
 * @property {Stone[][]} lines in a choice, the right one first
 * @property {boolean} isChoice
 * @property {number} komi
 * @typedef {{ text: string, holds: boolean }} Finding
 */

const VISITS = 64;
const VISITS_FOR_KOMI = 8;
/** In points, as are the next two. */
const LEAST_MARGIN = 2;
const MOST_BEHIND_BEST = 1.5;
/** How far "about six points" may be off, and how much a line of good play may shift the lead. */
const TOLERANCE = 1.5;
/** Ownership runs from -1 to 1. */
const LEAST_OWNERSHIP = 0.5;

const folder = join(root, "www", "course");
/** @type {number[]} */
const margins = [];

/**
 * @param {SgfNode} node
 * @param {string[]} ids of the properties that hold the stones
 * @param {number} size
 * @returns {Stone[]}
 */
function stonesIn({ data }, ids, size) {
  return ids.flatMap((id) =>
    pointsOf(data[id], size).map((point) => /** @type {Stone} */ ([id.slice(-1), point])),
  );
}

/** @type {(node: SgfNode | undefined, size: number) => Stone[]} */
const lineFrom = (node, size) =>
  node ? [...stonesIn(node, ["B", "W"], size), ...lineFrom(node.children[0], size)] : [];

/**
 * @param {string} file
 * @returns {Page[]}
 */
function pagesIn(file) {
  return readRoots(join(folder, file)).map((record, index) => {
    const size = Number(record.data.SZ);
    return {
      name: `${file.replace(/^\d+-|\.sgf$/g, "")} ${index + 1}`,
      size,
      stones: stonesIn(record, ["AB", "AW"], size),
      lines: record.children.map((child) => lineFrom(child, size)),
      isChoice: `${record.data.XQ}` === "choose",
      komi: 6.5,
    };
  });
}

/**
 * @param {Page} page
 * @param {Stone[][]} lines
 */
function askAfter({ size, stones, komi }, lines, maxVisits = VISITS) {
  const start = { size, rules: "japanese", komi, initialStones: stones, maxVisits };
  return askKataGo(lines.map((moves) => ({ ...start, moves })));
}

/** @type {(page: Page, lines: Stone[][]) => number[]} */
const leadsAfter = (page, lines) => askAfter(page, lines).map(({ lead }) => lead);

/**
 * KataGo's estimates are sharpest in a close game.
 * @param {Page} page
 * @returns {Page}
 */
function evened(page) {
  const [verdict] = askAfter(page, [page.lines[0]?.slice(0, 1) ?? []], VISITS_FOR_KOMI);
  return { ...page, komi: Math.floor(page.komi + (verdict?.lead ?? 0)) + 0.5 };
}

/**
 * @param {Page} page
 * @returns {Finding[]}
 */
function checkChoice(page) {
  const firstMoves = page.lines.map((line) => line.slice(0, 1));
  const [best = 0, right = 0, ...wrong] = leadsAfter(page, [[], ...firstMoves]);
  const [, ...refutations] = page.lines;
  const ends = leadsAfter(page, refutations);
  const behind = best - right;
  const findings = refutations.map((line, index) => {
    const margin = right - (wrong[index] ?? 0);
    // A stored reply that lets Black off would show nothing.
    const shown = right - (ends[index] ?? 0);
    margins.push(margin);
    return {
      text: `${line[0]?.[1]} loses ${margin.toFixed(1)} (${shown.toFixed(1)} as shown)`,
      holds: Math.min(margin, shown) >= LEAST_MARGIN,
    };
  });
  const text = `${firstMoves[0]?.[0]?.[1]} is ${behind.toFixed(1)} from the best`;
  return [{ text, holds: behind <= MOST_BEHIND_BEST }, ...findings];
}

/**
 * @param {Page} page
 * @param {import("./lesson-claims.js").Claim} claim
 * @returns {Finding[]}
 */
function checkClaim(page, { black = [], white = [], isGoodPlay, loses }) {
  const [line = []] = page.lines;
  const [end] = askAfter(page, [line]);
  const findings = [...black, ...white].map((point) => {
    const forBlack = end?.ownership[indexOf(point, page.size)] ?? 0;
    const owned = black.includes(point) ? forBlack : -forBlack;
    return { text: `${point} is owned by ${owned.toFixed(1)}`, holds: owned >= LEAST_OWNERSHIP };
  });
  /** @type {(other: Stone[], points: number) => void} */
  const compare = (other, points) => {
    const [lead = 0] = leadsAfter(page, [other]);
    const loss = lead - (end?.lead ?? 0);
    const text = `the line loses ${loss.toFixed(1)} (said: ${points})`;
    findings.push({ text, holds: Math.abs(loss - points) <= TOLERANCE });
  };
  if (isGoodPlay) {
    // With no move played, KataGo gives the turn to Black.
    compare(line[0]?.[0] === "W" ? line.slice(0, 1) : [], 0);
  }
  if (loses) {
    const other = loses.against.map((point, turn) => [turn % 2 ? "W" : "B", point]);
    compare(/** @type {Stone[]} */ (other), loses.points);
  }
  return findings;
}

const [wanted = ""] = process.argv.slice(2);
for (const page of readdirSync(folder).flatMap(pagesIn)) {
  const claim = CLAIMS[page.name];
  if (page.name.includes(wanted) && (claim || page.isChoice)) {
    const even = evened(evened(page));
    const findings = [
      ...(page.isChoice ? checkChoice(even) : []),
      ...(claim ? checkClaim(even, claim) : []),
    ];
    const texts = findings.map(({ text, holds }) => (holds ? text : `FAILS: ${text}`));
    console.log(`${page.name.padEnd(17)} ${texts.join(", ")}`);
    process.exitCode ||= Number(findings.some(({ holds }) => !holds));
  }
}
const [least, median] = [0, 0.5].map((share) => quantile(margins, share).toFixed(1));
console.log(`${margins.length} wrong letters lose at least ${least} points, median ${median}.`);
