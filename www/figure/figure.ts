import type { ReadonlyCore } from "../api/core.ts";
import type { Scene } from "../element/canvas/scene.ts";
import { markupOf, stonesOf } from "../element/compose.ts";
import { footnotes } from "../element/figure-words.ts";
import type { Window } from "../generated/board.js";
import type { BoardMessages } from "../messages/en/board.ts";

const NOTES_A_LINE = 3;
/** Under a board there is room for so many Latin letters, or half as many Chinese ones. */
const LETTERS_A_LINE = 36;
const MOST_CAPTION_LINES = 12;
const FIRST_WIDE_LETTER = 0x1100;
/** A word, or any other one character with the Chinese punctuation that follows it. */
const UNBREAKABLE = /[!-\u10ff]{1,36}|.[，。！？、；：）”]?/gsu;

/** A position as a book prints it. The PNG, the SVG and the printed set all draw from this. */
export interface Figure {
  scene: Scene;
  window: Window;
  /** Lines under the board, for the moves that it cannot show ("4 at 1") and the caption. */
  notes: string[];
}

export interface FigureOptions {
  /** How many of the latest moves show their numbers. */
  numberedMoves: number;
  hasCoordinates: boolean;
  /** As the element's attribute. */
  crop: string;
  /** Written under the board. */
  caption?: string;
}

/** `crop` is as the element's attribute. */
export function windowOf(core: ReadonlyCore, crop: string): Window {
  const frame = core.frame(crop, 1, 1, false);
  const { window } = frame.layout();
  frame.free();
  return window;
}

function widthOf(text: string): number {
  const isWide = (letter: string): boolean => (letter.codePointAt(0) ?? 0) >= FIRST_WIDE_LETTER;
  return [...text].reduce((sum, letter) => sum + (isWide(letter) ? 2 : 1), 0);
}

/** SVG breaks no lines by itself. A caption that is too long for a picture ends in an ellipsis. */
function wrapped(caption: string): string[] {
  const lines = [""];
  for (const [piece] of caption.trim().matchAll(UNBREAKABLE)) {
    const line = lines.pop() ?? "";
    const fits = piece !== "\n" && widthOf((line + piece).trimEnd()) <= LETTERS_A_LINE;
    lines.push(...(fits ? [line + piece] : [line, piece.trim()]));
    if (lines.length > MOST_CAPTION_LINES) {
      return [...lines.slice(0, MOST_CAPTION_LINES - 1), "…"];
    }
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

export function figureOf(
  core: ReadonlyCore,
  options: FigureOptions,
  messages: BoardMessages,
): Figure {
  const view = core.viewWithSetup(options.numberedMoves, true);
  const notes = footnotes(view, messages);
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
    notes: [...lines, ...wrapped(options.caption ?? "")],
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
  const noteHeight = Math.round(Math.min(cell * 0.8, width / 15));
  return {
    margin,
    width,
    boardHeight,
    noteHeight,
    height: boardHeight + notes.length * noteHeight,
  };
}
