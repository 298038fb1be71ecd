import type { PageLook } from "../../element/host.ts";
import type { Piece } from "../../ui/controls.ts";
import type { GameDocument } from "../library/document.ts";
import type { App } from "./app.ts";

export const SCREEN_NAMES = ["play", "review", "learn", "teach"] as const;
type ScreenName = (typeof SCREEN_NAMES)[number];

/** A screen of the app. It borrows the one board, and adds its own controls. */
export interface Screen {
  /** The tab that it stands under. */
  name: ScreenName;
  /** What is saved, downloaded and shared from here. */
  document?: GameDocument;
  /** A copy of a game that is only watched, which is not saved. */
  watched?(): GameDocument;
  /** The board's attributes. Any that are left out take their defaults. */
  attributes?(): { opponent?: string; numbers?: string; overlays?: string; crop?: string };
  looks?(): PageLook[];
  /** Puts a game on the board, unless the screen has a page. The signal aborts when it is left. */
  enter?(signal: AbortSignal): void;
  /** Follows each change to the library. */
  onLibraryChange?(): void;
  leave?(): void;
  /** The children of the board. Each names a slot: `top`, `controls`, `comment` or `bottom`. */
  slots?(): Piece;
  /** Whether the board holds what a class must not see, such as a problem with its answers. */
  isPrivate?(): boolean;
  /** Takes the place of the way to the other screens. */
  header?(): Piece;
  /** A page to show instead of the board. */
  page?(): Piece;
}

/** `path` is what follows the screen's name in the address, as in `#learn/ko`. */
export type ScreenOpener = (app: App, path: string) => Promise<Screen>;

export type Screens = Record<ScreenName, ScreenOpener>;
