// Shortens the lists of points and the runs of moves in a link's SGF, which deflate does badly.
// The text comes back as it was, but for line breaks between moves.

import { failure } from "../../api/errors.ts";

const FENCE = "\0";
const SHORTENED = /\0([^\0]{0,1001})\0/g;
const MOVES_SIGN = "!";
const LINES = 25;
const FIRST_LETTER = "a".charCodeAt(0);
/** A step of one point is written as `1`. */
const NO_STEP = "0".charCodeAt(0);
/** A step to a point, or a letter of a move, grows by at most this many characters. */
const MOST_GROWTH = 3;

function rankOf(point: string): number {
  const [column, row] = [point.charCodeAt(0) - FIRST_LETTER, point.charCodeAt(1) - FIRST_LETTER];
  return row * LINES + column;
}

function pointOf(rank: number): string {
  const [column, row] = [rank % LINES, Math.floor(rank / LINES)];
  return `[${String.fromCharCode(FIRST_LETTER + column, FIRST_LETTER + row)}]`;
}

/** A list in reading order becomes the step from each point to the next. */
function toSteps(list: string): string {
  const ranks = (list.match(/[a-y]{2}/g) ?? []).map(rankOf);
  const steps = ranks.map((rank, index) => rank - (ranks[index - 1] ?? -1));
  if (steps.some((step) => step <= 0)) {
    return list;
  }
  return FENCE + String.fromCharCode(...steps.map((step) => NO_STEP + step)) + FENCE;
}

function fromSteps(steps: string): string {
  let rank = -1;
  let list = "";
  for (const step of steps) {
    rank += step.charCodeAt(0) - NO_STEP;
    list += pointOf(rank);
  }
  return list;
}

/** Moves by Black and White in turn become their points alone. */
function toLetters(moves: string): string {
  return FENCE + MOVES_SIGN + moves.replace(/[^a-y]/g, "") + FENCE;
}

function restored(short: string): string {
  if (short.startsWith(MOVES_SIGN)) {
    return short.slice(1).replace(/(..)(..)/g, ";B[$1];W[$2]");
  }
  return short ? fromSteps(short) : FENCE;
}

export function shorten(sgf: string): string {
  return sgf
    .replaceAll(FENCE, FENCE + FENCE)
    .replace(/(?:\[[a-y]{2}\]){8,625}/g, toSteps)
    .replace(/(?:;B\[[a-y]{2}\]\n?;W\[[a-y]{2}\]\n?){3,250}/g, toLetters);
}

/** Measures before it builds, since a short text can stand for a huge one. */
export function restore(text: string, longest: number): string {
  let length = text.length;
  for (const [, short = ""] of text.matchAll(SHORTENED)) {
    // A fence that stands for itself is counted as a point, so that a text of them soon ends.
    length += MOST_GROWTH * Math.max(short.length, 1);
    if (length > longest) {
      throw failure("link-too-large", "the link stands for a record past the limit");
    }
  }
  return text.replace(SHORTENED, (_, short: string) => restored(short));
}
