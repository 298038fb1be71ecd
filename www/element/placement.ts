// Where a box lies in the viewport, however the page has turned, mirrored, zoomed or tilted it.

type Corners<T> = [T, T, T, T];

export interface Placement {
  /** The length of its top, as it is seen. */
  width: number;
  /** From shares of its width and height to the viewport. */
  matrix: DOMMatrix;
}

/** To be put inside the box: clockwise from its top left. */
export function cornerProbes(): Corners<HTMLElement> {
  const probe = (left: string, top: string): HTMLElement => {
    const element = document.createElement("span");
    Object.assign(element.style, { position: "absolute", left, top });
    return element;
  };
  return [probe("0", "0"), probe("100%", "0"), probe("100%", "100%"), probe("0", "100%")];
}

/** The projective map that takes the unit square's corners to the probes. */
export function placementOf(probes: Corners<HTMLElement>): Placement {
  const [a, b, c, d] = probes.map((probe) => probe.getBoundingClientRect()) as Corners<DOMRect>;
  // Both are zero for a parallelogram, which is all that there is without perspective.
  const [skewX, skewY] = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
  const area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y) || 1;
  const depthRight = (skewX * (d.y - c.y) - skewY * (d.x - c.x)) / area;
  const depthDown = (skewY * (b.x - c.x) - skewX * (b.y - c.y)) / area;
  const axis = ({ x, y }: DOMRect, depth: number): number[] => {
    return [x * (1 + depth) - a.x, y * (1 + depth) - a.y, 0, depth];
  };
  const unchangedZ = [0, 0, 1, 0];
  const origin = [a.x, a.y, 0, 1];
  return {
    width: Math.hypot(b.x - a.x, b.y - a.y),
    matrix: new DOMMatrix([axis(b, depthRight), axis(d, depthDown), unchangedZ, origin].flat()),
  };
}

export function project(matrix: DOMMatrix, x: number, y: number): [number, number] {
  const point = matrix.transformPoint({ x, y });
  return [point.x / point.w, point.y / point.w];
}
