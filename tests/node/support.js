import { existsSync, readFileSync } from "node:fs";

const dataFolder = new URL("../../../shared/data/", import.meta.url);

/** Options for a test on the real data, which is not part of the repository. */
export const withData = { skip: !existsSync(dataFolder) };

export function readJsonLines(url) {
  return readFileSync(url, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function dataLines(path) {
  return readJsonLines(new URL(path, dataFolder));
}

/** From SGF's `ab` to `A8`. */
export function pointName(sgfPoint, height) {
  const [column, row] = [...sgfPoint].map((letter) => letter.charCodeAt(0) - "a".charCodeAt(0));
  return "ABCDEFGHJKLMNOPQRSTUVWXYZ"[column] + (height - row);
}

/** The set-up and the moves of a line of games.jsonl, read without Tengen's help. */
export function plainGame({ sgf, size, rules, komi }) {
  const stones = (id) => {
    const list = sgf.match(new RegExp(`${id}((?:\\[..\\])+)`))?.[1] ?? "";
    return (list.match(/[a-z]{2}/g) ?? []).map((point) => pointName(point, size));
  };
  const moves = [...sgf.matchAll(/;([BW])\[(..)?\]/g)].map(([, letter, point]) => ({
    color: letter === "B" ? "black" : "white",
    point: point && point !== "tt" ? pointName(point, size) : "pass",
  }));
  const setup = { black: stones("AB"), white: stones("AW"), turn: moves[0].color };
  return { options: { size, rules, komi, setup }, moves };
}

export function fixture(name) {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8").trim();
}

/** Gives whole numbers below a limit, the same in every run. */
export function seededRandom(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}
