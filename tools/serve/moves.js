// @ts-check
// A long game, for the tests and benchmarks of the server.

/**
 * On 19×19, Black fills rows from the top and White from the bottom, so every move is legal.
 * @param {number} index
 */
export function nthMove(index) {
  const own = Math.floor(index / 2);
  const [row, column] = [Math.floor(own / 19), own % 19];
  /** @type {"black" | "white"} */
  const color = index % 2 === 0 ? "black" : "white";
  const point = (color === "black" ? row : 18 - row) * 32 + column;
  return { color, act: { kind: "move", point } };
}
