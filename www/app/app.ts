import type { Game } from "../api/game.ts";
import type { Board, Controller, TengenBoard } from "../element/host.ts";
import type { AppMessages } from "../messages/en/app.ts";
import type { Catalogue, Language } from "../messages/language.ts";
import type { Dialog } from "../ui/dialog.ts";
import type { GameDocument } from "./document.ts";
import type { Library } from "./library/index.ts";
import type { Preferences } from "./library/preferences.ts";
import type { Notices } from "./notices.ts";

/** All that a place or a dialog may ask of the page round it. */
export interface App {
  readonly library: Library;
  readonly notices: Notices;

  readonly preferences: Preferences;
  prefer(changes: Partial<Preferences>): void;
  readonly language: Language;
  readonly messages: AppMessages;
  /** A catalogue's sentences in the user's language. */
  speak<Messages>(catalogue: Catalogue<Messages>): Messages;

  /** What the current place has open. */
  readonly document: GameDocument | undefined;
  /** Goes to an address within the app, such as `review` or `learn/ko`. */
  go(address: string): void;
  /** Enters the current place again, with whatever the library now has for it. */
  refresh(): void;
  /** Shows a document in its place. The one that was open stays in the library. */
  open(document: GameDocument): void;
  startGame(game: Game, opponent?: string): void;
  readonly dialog: Dialog | undefined;
  showDialog(dialog: Dialog | undefined): void;
  /** Runs a part of the app that loads on demand, and says so if it does not load. */
  use<Part>(loading: Promise<Part>, action: (part: Part) => unknown): Promise<void>;

  readonly element: TengenBoard;
  readonly board: Board;
  /** Puts a game on the board, with the attributes that the place now asks for. */
  show(game: Game, controller: Controller): void;
  /** Draws the page round the board again, once for each batch of changes. */
  update(): void;
}
