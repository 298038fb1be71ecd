// What an entry tells of its document.

import { adopt, coreOf, type ReadonlyGame } from "../../api/game.ts";
import { useOnce } from "../../api/use-once.ts";
import type { Field } from "../../generated/board.js";
import type { GameDocument } from "./document.ts";
import { detailsOf, type Entry, type Summary } from "./entry.ts";
import { fingerprint } from "./fingerprint.ts";

const LONGEST_FACT = 80;

/** It was set up, and has no result. Its end would give the answer away. */
export function looksLikeProblem(game: ReadonlyGame): boolean {
  const isSetUp = coreOf(game).setsUp(false) && !game.info.result;
  return isSetUp || coreOf(game).answering() !== "none";
}

function summarize({ games }: GameDocument): Summary {
  return useOnce(adopt(coreOf(games[0]).asPlayed()), (game) => {
    const fact = (name: Field): string => (coreOf(game).field(name) ?? "").slice(0, LONGEST_FACT);
    const [moves, turn] = [game.moveNumber, game.phase === "playing" ? game.turn : null];
    if (looksLikeProblem(game)) {
      game.goTo(0);
    }
    return {
      black: fact("black"),
      white: fact("white"),
      about: [fact("name"), fact("event"), fact("date")].filter(Boolean).join(", "),
      result: fact("result"),
      games: games.length,
      moves,
      turn,
      rows: game.rows().join(" "),
    };
  });
}

/** `text` is the document's SGF. */
export function entryOf(document: GameDocument, text: string, savedAt: number): Entry {
  return {
    ...detailsOf(document),
    ...document.bookmark,
    id: document.id,
    fingerprint: fingerprint(text),
    savedAt,
    rank: savedAt,
    isDraft: document.isDraft,
    summary: summarize(document),
    writer: "",
    serial: 0,
  };
}
