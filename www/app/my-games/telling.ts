// Which of a file's notes are told in plain sight, which on request, and in what words.

import type { RecordMessages } from "../../messages/en/records.ts";
import type { Note } from "../library/entry.ts";
import { ABOUT_ENCODING } from "./opening.ts";

const MOST_LISTED = 50;
const MOST_FILES_NAMED = 3;
const MOST_GAMES_NAMED = 3;
const MOST_CUT_OFF_NAMED = 20;
const NO_GAME = -1;

export interface Told {
  /** Whoever does not know these will misread the game, or miss one. */
  damage: string[];
  /** The rest, with the open game's first. */
  listed: string[];
  /** How many more there are than are listed. */
  unlisted: number;
}

function isDamage({ code, detail }: Note): boolean {
  const losesPlay = code === "dropped-value" && /^(A?[BW]|STO|KM)\[/.test(detail);
  return losesPlay || ["cut-off", "unplayable", "uncounted-rule"].includes(code);
}

function isAboutFile({ code }: Note): boolean {
  return code === "skipped-file" || ABOUT_ENCODING.includes(code);
}

function gamesOf({ game, others = [] }: Note): number[] {
  return [game, ...others];
}

function sentenceOf({ code, detail }: Note, { warning }: RecordMessages): string {
  return warning[code as keyof typeof warning](detail);
}

export function damageToGame(
  notes: readonly Note[],
  index: number,
  words: RecordMessages,
): string[] {
  return notes
    .filter((note) => isDamage(note) && gamesOf(note).includes(index))
    .map((note) => sentenceOf(note, words));
}

/** For a file of `count` games that is kept without being opened. */
export function damageToFile(
  notes: readonly Note[],
  count: number,
  words: RecordMessages,
): string[] {
  return tell(notes, count > 1 ? NO_GAME : 0, count, words).damage;
}

/** `index` is the open game, of `count` in the file. */
export function tell(
  notes: readonly Note[],
  index: number,
  count: number,
  words: RecordMessages,
): Told {
  const { warning, notes: say } = words;
  const sentence = (note: Note): string => sentenceOf(note, words);
  const numbers = (games: number[], most: number): string => {
    const named = games.slice(0, most).map((game) => game + 1);
    return say.games(named, games.length - named.length);
  };
  const isHere = (note: Note): boolean => isAboutFile(note) || gamesOf(note).includes(index);
  const known = notes.filter(({ code }) => Object.hasOwn(warning, code));

  const damage = damageToGame(known, index, words);
  const cutOff = known.filter(({ code }) => code === "cut-off").flatMap(gamesOf);
  const othersCutOff = cutOff.filter((game) => game !== index).sort((one, other) => one - other);
  if (othersCutOff.length > 0) {
    damage.push(say.cutOff(numbers(othersCutOff, MOST_CUT_OFF_NAMED)));
  }
  const files = known.filter(({ code }) => code === "skipped-file");
  const namedFiles = files.slice(0, MOST_FILES_NAMED);
  if (files.length > 0) {
    const names = namedFiles.map(({ detail }) => detail);
    damage.push(say.leftOut(names, files.length - names.length));
  }

  const rest = known.filter(
    (note) => !namedFiles.includes(note) && !(isDamage(note) && isHere(note)),
  );
  const rank = (note: Note): number => {
    if (isHere(note)) {
      return note.code === "skipped-file" ? 2 : 0;
    }
    return isDamage(note) ? 1 : 3;
  };
  const ranked = rest.map((note) => ({ note, rank: rank(note) }));
  ranked.sort((one, other) => one.rank - other.rank);
  const withGames = (note: Note): string => {
    const others = gamesOf(note).filter((game) => game !== index);
    const games = isHere(note) ? [index, ...others] : others;
    return `${numbers(games, MOST_GAMES_NAMED)} · ${sentence(note)}`;
  };
  const listed = ranked
    .slice(0, MOST_LISTED)
    .map(({ note }) => (count > 1 && !isAboutFile(note) ? withGames(note) : sentence(note)));
  return { damage, listed, unlisted: rest.length - listed.length };
}
