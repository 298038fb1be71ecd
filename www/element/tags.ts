import { Loader } from "./loader.ts";
import { defineElement } from "./tengen-board.ts";

/** Lets a page that owns its board make more, which load their content as any embedded one does. */
export function allowTags(): void {
  defineElement(Loader);
}
