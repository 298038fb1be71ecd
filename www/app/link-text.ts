// Shortens the lists of points and the runs of moves in a link's SGF, which deflate does badly.
// The text comes back as it was, but for line breaks between moves.

const FENCE = "\0";
const MOVES_SIGN = "!";
const LINES = 25;
const FIRST_LETTER = "a".charCodeAt(0);
/** A step of one point is written as `1`. */
const NO_STEP = "0".charCodeAt(0);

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

export function restore(text: string): string {
  return text.replace(/\0([^\0]{0,1001})\0/g, (_, short: string) => restored(short));
}
