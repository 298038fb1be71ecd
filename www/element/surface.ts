import { coreOf, type ReadonlyGame } from "../api/game.ts";
import type { Frame, Layout, Point } from "../generated/board.js";
import type { Board } from "./board.ts";
import { centerOf, channelsOf, isLight } from "./canvas/pen.ts";
import { Picture } from "./canvas/picture.ts";
import type { Look, Stone } from "./canvas/scene.ts";
import { compose } from "./compose.ts";
import { cornerProbes, type Placement, placementOf, project } from "./placement.ts";

const FADE_MILLISECONDS = 320;
/** Phones refuse canvases much larger than this. */
const LARGEST_SIDE = 4096;
/** On a page with more boards, those that are far off the screen give up their pixels. */
const FEW_BOARDS = 12;

let connectedCount = 0;

/** The style sheet puts the theme's colours on the canvas, where the browser resolves them. */
function readLook(canvas: HTMLCanvasElement): Look {
  const style = getComputedStyle(canvas);
  const [wood, accent] = [style.borderTopColor, style.borderBottomColor];
  // A light accent would not show on light wood.
  const darkened = (): string => `rgb(${channelsOf(accent).map((value) => value * 0.45)})`;
  return {
    wood,
    line: style.color,
    black: style.borderLeftColor,
    white: style.borderRightColor,
    accent: isLight(accent) && isLight(wood) ? darkened() : accent,
    alert: style.outlineColor,
    weight: Number(style.flexGrow) || 1,
    font: style.fontFamily,
  };
}

/** A board's canvas. It paints at most once a frame, and only after a change. */
export class Surface {
  readonly canvas = document.createElement("canvas");
  readonly corners = cornerProbes();

  readonly #board: Board;
  readonly #picture = new Picture(this.canvas);
  readonly #resizes = new ResizeObserver(() => this.#paint());
  readonly #nearness = new IntersectionObserver(
    (entries) => {
      this.#isNear = entries.at(-1)?.isIntersecting === true;
      this.schedule();
    },
    { rootMargin: "100%" },
  );
  #isNear = false;
  #watching: AbortController | undefined;
  #request = 0;
  #fitted: { game: ReadonlyGame; key: string; frame: Frame; layout: Layout } | undefined;
  #lastStones: Stone[] = [];
  #fading: { stones: Stone[]; since: number } = { stones: [], since: 0 };
  #lastNode: number | undefined;

  constructor(board: Board) {
    this.#board = board;
    // The style sheet gives colours a transition, so that a change of theme is an event.
    this.canvas.addEventListener("transitionend", () => this.schedule());
    this.canvas.addEventListener("contextrestored", () => {
      this.#picture.forget();
      this.schedule();
    });
  }

  connect(): void {
    connectedCount++;
    this.#resizes.observe(this.canvas);
    this.#nearness.observe(this.canvas);
    addEventListener("beforeprint", this.#paintForPaper);
    this.#watchPixelRatio();
  }

  disconnect(): void {
    connectedCount--;
    this.#resizes.disconnect();
    this.#nearness.disconnect();
    removeEventListener("beforeprint", this.#paintForPaper);
    this.#watching?.abort();
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#picture.forget();
  }

  schedule(): void {
    if (this.canvas.isConnected) {
      this.#request ||= requestAnimationFrame(() => this.#paint());
    }
  }

  /** The point at a place in the viewport. */
  pointAt(clientX: number, clientY: number): Point | undefined {
    const { frame, matrix, width, height } = this.#measure();
    const [right, down] = project(matrix.inverse(), clientX, clientY);
    return frame.pointAt(right * width, down * height);
  }

  rectOf(point: Point): DOMRect {
    const { layout, matrix, scale, width, height } = this.#measure();
    const [right, down] = centerOf(layout, 1, point);
    const [x, y] = project(matrix, right / (width || 1), down / (height || 1));
    const side = layout.cell / scale;
    return new DOMRect(x - side / 2, y - side / 2, side, side);
  }

  get layout(): Layout {
    return this.#measure().layout;
  }

  #watchPixelRatio(): void {
    this.#watching?.abort();
    this.#watching = new AbortController();
    const onChange = (): void => {
      this.#watchPixelRatio();
      this.schedule();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", onChange, { signal: this.#watching.signal });
  }

  /** The width and the height are in the canvas's pixels. */
  #measure(): Placement & { frame: Frame; layout: Layout; height: number; scale: number } {
    const { matrix, width: seenWidth } = placementOf(this.corners);
    // The picture has the canvas's own shape, and is stretched or tilted with it.
    const own = getComputedStyle(this.canvas);
    const shape = Number.parseFloat(own.width) / Number.parseFloat(own.height) || 1;
    const box = { width: seenWidth, height: seenWidth / shape };
    const scale = Math.min(devicePixelRatio, LARGEST_SIDE / Math.max(box.width, box.height));
    const [width, height] = [Math.round(box.width * scale), Math.round(box.height * scale)];
    const { settings, game = this.#board.game } = this.#board.state;
    const core = coreOf(game);
    const { crop, hasCoordinates } = settings;
    const key = [width, height, crop, hasCoordinates, core.nodeId(), core.revision()].join();
    if (this.#fitted?.key !== key || this.#fitted.game !== game) {
      this.#fitted?.frame.free();
      const frame = core.frame(crop, width, height, hasCoordinates);
      this.#fitted = { game, key, frame, layout: frame.layout() };
    }
    return { ...this.#fitted, matrix, scale, width, height };
  }

  readonly #paintForPaper = (): void => {
    this.#isNear = true;
    this.#paint();
    // Observing anew tells once more whether it is near.
    this.#nearness.disconnect();
    this.#nearness.observe(this.canvas);
  };

  #paint(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    if (!this.#board.hasGame || (!this.#isNear && connectedCount > FEW_BOARDS)) {
      this.#picture.clear();
      return;
    }
    const { layout, width, height } = this.#measure();
    if (width === 0 || height === 0) {
      return;
    }
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    const scene = compose(this.#board);
    const stones = [...this.#fadingStones(scene.stones), ...scene.stones];
    this.#picture.show(layout, { ...scene, stones }, readLook(this.canvas));
    const onAccent = isLight(getComputedStyle(this.canvas).borderBottomColor) ? "#000" : "#fff";
    this.canvas.closest<HTMLElement>(".frame")?.style.setProperty("--on-accent", onAccent);
  }

  /** The stones that the latest move captured, as long as they can still be seen. */
  #fadingStones(stones: Stone[]): Stone[] {
    const { place, lastMove } = this.#board.view;
    const now = performance.now();
    if (place.node !== this.#lastNode) {
      this.#lastNode = place.node;
      const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
      const isCaptured = ({ point }: Stone): boolean =>
        !isStill && !!lastMove?.removed.includes(point);
      this.#fading = { stones: this.#lastStones.filter(isCaptured), since: now };
    }
    this.#lastStones = stones;
    const opacity = 1 - (now - this.#fading.since) / FADE_MILLISECONDS;
    if (opacity <= 0 || this.#fading.stones.length === 0) {
      return [];
    }
    this.schedule();
    return this.#fading.stones.map((stone) => ({ ...stone, opacity }));
  }
}
