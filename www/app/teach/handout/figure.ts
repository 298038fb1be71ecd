import type { Scene } from "../../../element/canvas/scene.ts";
import { markupOf, stonesOf } from "../../../element/compose.ts";
import type { Core, Window } from "../../../generated/board.js";
import type { BoardMessages } from "../../../messages/en/board.ts";
import { windowOf } from "../crop.ts";

const NOTES_A_LINE = 3;

/** A position as a book prints it. The PNG, the SVG and the worksheet all draw from this. */
export interface Figure {
  scene: Scene;
  window: Window;
  /** Lines under the board, for the moves that it cannot show: "4 at 1". */
  notes: string[];
}

export interface FigureOptions {
  hasNumbers: boolean;
  hasCoordinates: boolean;
  /** As the element's attribute. */
  crop: string;
}

export function figureOf(core: Core, options: FigureOptions, messages: BoardMessages): Figure {
  const view = core.view(options.hasNumbers ? core.moveNumber() : 0, true, "");
  const notes = view.footnotes.map(({ number, at }) =>
    at === undefined ? messages.diagram.pass(number) : messages.diagram.at(number, at),
  );
  const lines = Array.from({ length: Math.ceil(notes.length / NOTES_A_LINE) }, (_, line) =>
    notes.slice(line * NOTES_A_LINE, (line + 1) * NOTES_A_LINE).join(", "),
  );
  return {
    scene: {
      size: view.size,
      stars: view.stars,
      hasCoordinates: options.hasCoordinates,
      stones: stonesOf(view),
      spots: markupOf(view),
      arrows: view.arrows,
    },
    window: windowOf(core, options.crop),
    notes: lines,
  };
}

/** A figure's measures, in the units of `cell`, which is the distance between two lines. */
export interface Measures {
  margin: number;
  width: number;
  boardHeight: number;
  noteHeight: number;
  height: number;
}

export function measure({ scene, window, notes }: Figure, cell: number): Measures {
  const margin = Math.round(cell * (scene.hasCoordinates ? 1.1 : 0.65));
  const width = (window.right - window.left) * cell + 2 * margin;
  const boardHeight = (window.bottom - window.top) * cell + 2 * margin;
  const noteHeight = Math.round(Math.min(cell * 0.8, width / 14));
  return {
    margin,
    width,
    boardHeight,
    noteHeight,
    height: boardHeight + notes.length * noteHeight,
  };
}
