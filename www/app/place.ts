import type { Piece } from "../ui/controls.ts";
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
  /** The board's attributes. Any that are left out take their defaults. */
  attributes?(): { opponent?: string; numbers?: string; overlays?: string; crop?: string };
  boardClass?(): string;
  /** Puts a game on the board, unless the place has a page. */
  enter?(): void;
  leave?(): void;
  /** The children of the board. Each names a slot: `top`, `controls`, `comment` or `bottom`. */
  slots?(): Piece;
  /** A page to show instead of the board. */
  page?(): Piece;
}

/** `path` is what follows the place's name in the address, as in `#learn/ko`. */
export type PlaceOpener = (app: App, path: string) => Promise<Place>;

export type Places = Record<PlaceName, PlaceOpener>;
