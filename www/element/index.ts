import type { TengenEventMap } from "./events.ts";
import { TengenBoard } from "./tengen-board.ts";

export type { Mode } from "./mode.ts";
export type { TengenEventMap };
export { TengenBoard };

declare global {
  interface HTMLElementTagNameMap {
    "tengen-board": TengenBoard;
  }
  interface GlobalEventHandlersEventMap extends TengenEventMap {}
}

if (globalThis.customElements && !customElements.get("tengen-board")) {
  customElements.define("tengen-board", TengenBoard);
}
