// Served in place of the app's engine, for flows that are not about it. It answers at once: with
// the first point that has room round it, no dead stones, and an even game.

const gameOnBoard = () => document.querySelector("tengen-board").game;

export async function warmUp() {}

export async function chooseMove(_, { signal }) {
  signal?.throwIfAborted();
  const rows = gameOnBoard().rows();
  // A point is row × 32 + column. Tests play in the corners and the middle, so it starts at the side.
  const points = rows
    .flatMap((row, y) => [...row].map((_, x) => ({ x, y })))
    .slice(rows[0].length * 2);
  const free = points.find(({ x, y }) => rows[y][x] === "." && rows[y][x + 1] === ".");
  return { point: free && free.y * 32 + free.x, resigns: false };
}

export async function judge() {
  return { dead: [], groups: [], openBorders: [], onlyNeutralLeft: false, isWinnerInDoubt: false };
}

export async function estimate() {
  return { lead: 0, ownership: [] };
}

export async function weigh() {
  return { isMistake: false };
}

export async function review() {
  return { leads: [0], mistakes: [], wellPlayed: [] };
}

export async function analyze() {
  return { moves: [] };
}

export async function run() {
  return [];
}
