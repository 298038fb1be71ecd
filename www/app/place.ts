import type { Piece } from "../element/panel/controls.ts";
import type { App } from "./app.ts";
import type { GameDocument } from "./document.ts";

export const PLACE_NAMES = ["play", "review", "learn", "teach"] as const;
export type PlaceName = (typeof PLACE_NAMES)[number];

/** A screen of the app. It borrows the one board, and adds its own controls. */
export interface Place {
  /** The tab that it stands under. */
  name: PlaceName;
  /** What is saved, downloaded and shared from here. */
  document?: GameDocument;
  /** The board's attributes. Any that are left out are removed. */
  attributes(): {
    mode: string;
    opponent?: string;
    numbers?: string;
    crop?: string;
    overlays?: string;
  };
  /** Called once the board has the attributes, and the document's game if there is one. */
  enter?(): void;
  leave?(): void;
  /** The children of the board. Each names a slot: `top`, `controls`, `comment` or `bottom`. */
  slots?(): Piece;
  /** A page to show instead of the board, when it gives one. */
  page?(): Piece;
}

/** `path` is what follows the place's name in the address, as in `#learn/ko`. */
export type PlaceOpener = (app: App, path: string) => Promise<Place>;

export interface Dialog {
  /** The dialog that closing this one leads back to. */
  before?: Dialog;
  title(): string;
  content(): Piece;
}
