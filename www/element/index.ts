import "./remove-lit-global.ts";
import type { TengenEventMap } from "./events.ts";
import { Loader } from "./loader.ts";
import { defineElement, TengenBoard } from "./tengen-board.ts";

export type { Sentences } from "../messages/sentences.ts";
export type { Mode } from "./mode.ts";
export type { TengenEventMap };
export { TengenBoard };

declare global {
  interface HTMLElementTagNameMap {
    "tengen-board": TengenBoard;
  }
  interface GlobalEventHandlersEventMap extends TengenEventMap {}
}

defineElement(Loader);
