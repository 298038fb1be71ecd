// @ts-check
// KataGo as an opponent, and as the reference for what a position is worth.

import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { root, stop } from "../build/shell.js";
import { B10, installKataGo, KATAGO } from "../check/katago.js";

/**
 * @typedef {[color: string, point: string]} Stone
 * @typedef {object} Line a game in KataGo's terms
 * @property {number} size
 * @property {string} rules
 * @property {number} komi
 * @property {Stone[]} initialStones
 * @property {Stone[]} moves
 * @typedef {Line & { maxVisits: number }} Query about the end of the line
 * @typedef {{ lead: number, ownership: number[], best: string | undefined }} Verdict for Black
 */

const SETTINGS = {
  logAllGTPCommunication: false,
  logSearchInfo: false,
  logToStderr: false,
  rules: "chinese-ogs",
  numSearchThreads: 1,
  maxVisits: 1,
  ponderingEnabled: false,
  allowResignation: false,
  resignThreshold: -1,
};
const CACHE = join(root, "target", "katago-verdicts");

export function requireKataGo() {
  if (!installKataGo()) {
    stop("KataGo is missing, and micromamba could not install it.");
  }
}

/**
 * @param {Record<string, string | number | boolean>} [more]
 * @returns {string[]} arguments for one thread and one visit a move
 */
export function settingsFor(more) {
  const pairs = Object.entries({ ...SETTINGS, ...more }).map((pair) => pair.join("="));
  return ["-config", devNull, "-override-config", pairs.join(",")];
}

/** @param {Query} query */
function cacheFile(query) {
  return join(CACHE, createHash("sha1").update(JSON.stringify(query)).digest("hex"));
}

/**
 * @param {Query[]} queries on boards of one size
 * @param {number} lines
 */
function analyseIntoCache(queries, lines) {
  const settings = settingsFor({
    numAnalysisThreads: 1,
    nnMaxBatchSize: 1,
    nnCacheSizePowerOfTwo: 17,
    nnMutexPoolSizePowerOfTwo: 10,
    nnRandSeed: 1,
    reportAnalysisWinratesAs: "BLACK",
    // Otherwise a small board costs as much as 19×19.
    maxBoardXSizeForNNBuffer: lines,
    maxBoardYSizeForNNBuffer: lines,
    requireMaxBoardSize: true,
  });
  const input = queries.map(({ size, ...query }, index) => {
    const board = { boardXSize: size, boardYSize: size, includeOwnership: true };
    return `${JSON.stringify({ id: `${index}`, ...query, ...board })}\n`;
  });
  const options = { input: input.join(""), maxBuffer: Number.POSITIVE_INFINITY };
  const { stdout, stderr } = spawnSync(KATAGO, ["analysis", "-model", B10, ...settings], options);
  mkdirSync(CACHE, { recursive: true });
  const replies = `${stdout}`.match(/^\{.*/gm) ?? stop(`KataGo failed: ${stdout}${stderr}`);
  for (const { id, error, rootInfo, ownership, moveInfos } of replies.map((r) => JSON.parse(r))) {
    const query = queries[Number(id)];
    if (error || !query) {
      stop(`KataGo refused a position: ${error}`);
    } else if (rootInfo) {
      const verdict = { lead: rootInfo.scoreLead, ownership, best: moveInfos[0]?.move };
      writeFileSync(cacheFile(query), JSON.stringify(verdict));
    }
  }
}

/**
 * What b10c128 says after a search. Answers are kept in `target`, since they are slow to get.
 * @param {Query[]} queries
 * @returns {Verdict[]}
 */
export function askKataGo(queries) {
  const missing = queries.filter((query) => !existsSync(cacheFile(query)));
  for (const lines of new Set(missing.map(({ size }) => size))) {
    requireKataGo();
    analyseIntoCache(
      missing.filter(({ size }) => size === lines),
      lines,
    );
  }
  return queries.map((query) => JSON.parse(readFileSync(cacheFile(query), "utf8")));
}
