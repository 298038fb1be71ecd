// A saved game as it is stored, with enough about it to list it unopened.

import { adopt, coreOf, type ReadonlyGame } from "../../api/game.ts";
import type { Color } from "../../api/types.ts";
import { useOnce } from "../../api/use-once.ts";
import { DOCUMENT_SCREENS, type GameDocument, type Particulars, type View } from "./document.ts";
import type { StoredText } from "./texts.ts";

const LONGEST_FACT = 80;

/** Of a collection it tells the first game. A text that the record lacks is empty. */
export interface Summary {
  black: string;
  white: string;
  /** The game's name, event and date. */
  about: string;
  result: string;
  games: number;
  moves: number;
  /** Null once play has stopped. */
  turn: Color | null;
  /** The picture: rows of `X`, `O` and `.`, separated by spaces. */
  rows: string;
}

export interface Entry extends Particulars, View {
  id: string;
  text: StoredText;
  /** The text's fingerprint, which is how a tab sees another's work. */
  stamp: string;
  savedAt: number;
  deletedAt?: number;
  /** A new game that nobody has moved in. It is not listed, and the next one replaces it. */
  isDraft: boolean;
  summary: Summary;
}

export function areTexts(...values: unknown[]): boolean {
  return values.every((value) => typeof value === "string");
}

export function areSound(particulars: Particulars): boolean {
  const { name, opponent, joinedAt = 0, origin, link, setId, notes = [] } = particulars;
  const areNotes = notes.every(({ game, code, detail }) => game >= 0 && areTexts(code, detail));
  const isColor = [undefined, "black", "white"].includes(link?.color);
  const texts = [name, opponent ?? "", origin ?? "", link?.id ?? "", setId ?? ""];
  return isColor && areNotes && joinedAt >= 0 && areTexts(...texts);
}

export function isSoundView({ screen, index, node }: View): boolean {
  return DOCUMENT_SCREENS.includes(screen) && [index, node].every(Number.isSafeInteger);
}

export function isSound(entry: Entry): boolean {
  const { text, stamp, savedAt, summary } = entry;
  const { black, white, about, result, rows } = summary;
  return (
    areSound(entry) &&
    isSoundView(entry) &&
    areTexts(
      typeof text === "string" ? text : text.key,
      stamp,
      black,
      white,
      about,
      result,
      rows,
    ) &&
    [savedAt, summary.games, summary.moves].every(Number.isSafeInteger)
  );
}

/** It was set up, and has no result. Its end would give the answer away. */
export function looksLikeProblem(game: ReadonlyGame): boolean {
  const isSetUp = Boolean(coreOf(game).rootText("AW")) && !game.info.result;
  return isSetUp || coreOf(game).answering() !== "none";
}

export function summarize({ games }: GameDocument): Summary {
  return useOnce(adopt(coreOf(games[0]).asPlayed()), (game) => {
    const fact = (id: string): string => (coreOf(game).rootText(id) ?? "").slice(0, LONGEST_FACT);
    const [moves, turn] = [game.moveNumber, game.phase === "playing" ? game.turn : null];
    if (looksLikeProblem(game)) {
      game.goTo(0);
    }
    return {
      black: fact("PB"),
      white: fact("PW"),
      about: ["GN", "EV", "DT"].map(fact).filter(Boolean).join(", "),
      result: fact("RE"),
      games: games.length,
      moves,
      turn,
      rows: game.rows().join(" "),
    };
  });
}
