// Checks on what the canvas shows. Each runs in the page, under any browser's driver.

/** Whether there is a black stone on B1, and bare wood on A1. */
export function drawsCaptureInCorner(board) {
  const canvas = board.shadowRoot.querySelector("canvas");
  const box = canvas.getBoundingClientRect();
  const redAt = (point) => {
    const { x, y, width } = board.rectOf(point);
    const place = [x - box.x + width * 0.76, y - box.y + width * 0.76];
    return canvas.getContext("2d").getImageData(...place, 1, 1).data[0];
  };
  return redAt("B1") < 110 && redAt("A1") > 150;
}
