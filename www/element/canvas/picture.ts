import type { Layout } from "../../generated/board.js";
import { type Contents, changedWindow, clipTo, contentsOf } from "./changes.ts";
import { paintScene } from "./paint.ts";
import { blankCanvas, type Context } from "./pen.ts";
import type { Look, Scene } from "./scene.ts";
import { paintEmptyBoard } from "./wood.ts";

/** The wood and lines that were painted last. Boards share it, since phones ration canvas memory. */
let emptyBoard: { key: string; context: Context } | undefined;

/** What a canvas shows. A new scene repaints only the part that differs. */
export class Picture {
  readonly #canvas: HTMLCanvasElement;
  #shown: { key: string; contents: Contents } | undefined;

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  show(layout: Layout, scene: Scene, look: Look): void {
    const { width, height } = this.#canvas;
    const boardKey = JSON.stringify([
      width,
      height,
      layout,
      look,
      scene.size,
      scene.hasCoordinates,
    ]);
    const key = boardKey + JSON.stringify(scene.arrows);
    const contents = contentsOf(scene);
    const before = this.#shown?.key === key ? this.#shown.contents : undefined;
    const part = before && changedWindow(before, contents);
    const context = this.#canvas.getContext("2d");
    if (!context || (before && !part)) {
      return;
    }
    if (emptyBoard?.key !== boardKey) {
      emptyBoard = { key: boardKey, context: blankCanvas(width, height) };
      paintEmptyBoard(emptyBoard.context, layout, scene, look);
    }
    context.save();
    if (part) {
      clipTo(context, layout, part);
    }
    context.clearRect(0, 0, width, height);
    context.drawImage(emptyBoard.context.canvas, 0, 0);
    paintScene(context, layout, scene, look, part);
    context.restore();
    this.#shown = { key, contents };
  }

  /** Frees the canvas's memory too. */
  clear(): void {
    this.#canvas.width = 0;
    this.#shown = undefined;
  }

  /** Relies on nothing that has been painted so far, and frees its memory. */
  forget(): void {
    this.#shown = undefined;
    emptyBoard = undefined;
  }
}
