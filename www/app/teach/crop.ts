// The part of a large board that is shown. It is kept in the record, so that handouts follow it.

import { change, coreOf, type Game } from "../../api/game.ts";
import { checkbox, type Piece, when } from "../../element/panel/controls.ts";
import type { Core, Window } from "../../generated/board.js";
import type { App } from "../app.ts";
import { withExcerpt } from "./excerpt.ts";
import { teachMessages } from "./messages.ts";

const VIEW = "VW";

/** `crop` is as the element's attribute. */
export function windowOf(core: Core, crop: string): Window {
  const frame = core.frame(crop, 1, 1, false);
  const { window } = frame.layout();
  frame.free();
  return window;
}

function sgfRectangle({ left, top, right, bottom }: Window): string {
  const letter = (line: number): string => String.fromCharCode("a".charCodeAt(0) + line);
  return `${letter(left)}${letter(top)}:${letter(right)}${letter(bottom)}`;
}

/** It is offered only where it would change something. */
export function cropSwitch(app: App, game: Game): Piece {
  const core = coreOf(game);
  const isCropped = Boolean(core.rootText(VIEW));
  const used = withExcerpt(core, (excerpt) => sgfRectangle(windowOf(excerpt, "auto")));
  const toggle = (): void => {
    change(game, () => core.setRootText(VIEW, isCropped ? "" : used));
    app.update();
  };
  return when(isCropped || used !== sgfRectangle(windowOf(core, "none")), () =>
    checkbox(teachMessages(app).crop, isCropped, toggle),
  );
}
