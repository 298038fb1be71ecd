import type { ReadonlyGame } from "../../api/game.ts";
import type { Board, Controller, PageBoard, Task, TengenBoard, Work } from "../../element/host.ts";
import type { FeatureMessages } from "../../messages/app.ts";
import type { AppMessages } from "../../messages/en/app.ts";
import type { Piece } from "../../ui/controls.ts";
import type { Dialog } from "../../ui/dialog.ts";
import type { GameDocument } from "../library/document.ts";
import type { Library } from "../library/index.ts";
import type { Preferences } from "../library/preferences.ts";
import type { Notices } from "./notices.ts";

/** Something that goes on from screen to screen, such as a class that follows the board. */
export interface Companion {
  /** Follows every change to the board or the page. */
  onChange(): void;
  /** They come before the screen's own. */
  slots(): Piece;
}

/** All that a screen or a dialog may ask of the page round it. */
export interface App {
  readonly library: Library;
  readonly notices: Notices;

  readonly preferences: Preferences;
  prefer(changes: Partial<Preferences>): void;
  readonly language: string;
  /** The sentences of the first screen. */
  readonly messages: AppMessages;
  /** All other sentences. They load with the code that needs them. */
  readonly words: FeatureMessages;

  /** What the current screen has open. */
  readonly document: GameDocument | undefined;
  /** What Share, Download and Embed give: the document, or the game that is watched. */
  readonly exportable: GameDocument | undefined;
  readonly isBoardPrivate: boolean;
  readonly companions: Set<Companion>;
  /** Goes to an address within the app, such as `review` or `learn/ko`. */
  go(address: string): void;
  /** Enters the current screen again, with whatever the library now has for it. */
  refresh(): void;
  /** Shows a document in its place. The one that was open stays in the library. */
  open(document: GameDocument): void;
  startGame(game: ReadonlyGame, opponent?: string): void;
  readonly dialog: Dialog | undefined;
  showDialog(dialog: Dialog | undefined): void;
  /** Waits for a part of the app that loads on demand, and for its sentences. */
  load<Part>(loading: Promise<Part>): Promise<Part>;
  /** Runs such a part, and says so if it does not load. */
  use<Part>(loading: Promise<Part>, action: (part: Part) => unknown): Promise<void>;
  /** The same for a button of this screen: it does nothing if the user has gone elsewhere meanwhile. */
  useHere<Part>(loading: Promise<Part>, action: (part: Part) => unknown): Promise<void>;
  /** Runs a task for as long as the screen is open. The board has its own for a position. */
  startWork<T>(task: Task<T>, onEnd?: (work: Work<T>) => void): Work<T>;

  readonly pageBoard: PageBoard;
  readonly element: TengenBoard;
  readonly board: Board;
  /** Puts a game on the board, with the attributes that the screen now asks for. */
  show(game: ReadonlyGame, controller: Controller): void;
  /** Draws the page round the board again, once for each batch of changes. */
  update(): void;
}
