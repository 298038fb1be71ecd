import { seededRandom } from "../node/support.js";
import { expect, test } from "./support.js";

/** A curve is smoothed a little differently where a clip cuts it, in a few pixels. */
const TOLERANCE = 20;
const MOST_STRAY_VALUES = 90;
const ACTIONS = 50;

/** How many colour values differ from those of a picture that is painted from nothing. */
function staleValues(board) {
  return board.evaluate(async (element, tolerance) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const pixels = async () => {
      await new Promise(requestAnimationFrame);
      return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    };
    const shown = await pixels();
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
    const fresh = await pixels();
    return fresh.filter((value, index) => Math.abs(value - shown[index]) > tolerance).length;
  }, TOLERANCE);
}

const MARKED = "(;SZ[7]AB[aa][cc]AW[ab][dd]LB[ee:Label]TR[cc]AR[bb:ff])";
const BOARDS = {
  "a game": `<tengen-board size="7" overlays="groups liberties atari territory"></tengen-board>`,
  "a cropped record": `<tengen-board mode="review" crop="A2:F7">${MARKED}</tengen-board>`,
};

for (const [name, html] of Object.entries(BOARDS)) {
  test(`repainting part of ${name} leaves nothing behind`, async ({ page, openPage }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const board = await openPage(`<div style="width: 380px">${html}</div>`);
    const below = seededRandom(5);
    for (let action = 0; action < ACTIONS; action++) {
      const point = "ABCDEF"[below(6)] + (2 + below(6));
      await (below(3) === 0 ? board.hover(point) : board.play(point));
      const stale = await staleValues(board);
      expect(stale, `after action ${action}, at ${point}`).toBeLessThan(MOST_STRAY_VALUES);
    }
    expect(await board.moveNumber()).toBeGreaterThan(15);
  });
}
