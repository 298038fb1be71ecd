// "This is me": the learner's names pick their side in a game.

import { COLORS } from "../../../api/colors.ts";
import type { Color } from "../../../api/types.ts";
import { ownColorOf } from "../document.ts";
import type { Details } from "../entry.ts";
import { type Practice, readPractice } from "./practice.ts";
import type { ProgressStore } from "./store.ts";

export type Players = Record<Color, string | null>;

/** Some servers write the rank after the name, and it changes from game to game. */
const RANK_AT_END = /(\s+|\s*[([])\d{1,2} ?(k|kyu|d|dan|p|级|級|段|급|단)[?*]?[)\]]?$/i;
/** What programs write where nobody gave a name. */
const NO_NAME = /^(black|white|unknown|\?*|[黑黒白][棋方番]?|흑|백)$/i;

/** Without a rank. It is empty for one that names nobody. */
export function plainName(written: string | null): string {
  const name = (written ?? "").normalize("NFKC").trim().replace(RANK_AT_END, "");
  return NO_NAME.test(name) ? "" : name;
}

export function isSameName(one: string | null, other: string | null): boolean {
  return plainName(one).toLowerCase() === plainName(other).toLowerCase();
}

/** None where the learner is both players, or neither. */
export function sideByName({ names = [] }: Practice, players: Players): Color | undefined {
  const own = COLORS.filter((color) => names.some((name) => isSameName(name, players[color])));
  return own.length === 1 ? own[0] : undefined;
}

export function sideOf(
  store: ProgressStore,
  details: Details,
  players: Players,
): Color | undefined {
  return ownColorOf(details) ?? sideByName(readPractice(store), players);
}

export function addName(practice: Practice, written: string): void {
  const { names = [] } = practice;
  const isNew = plainName(written) && !names.some((name) => isSameName(name, written));
  practice.names = isNew ? [...names, plainName(written)] : names;
}

/** What was found in a game goes with it, if it was not the learner's after all. */
export function forgetGames(practice: Practice, keys: string[]): void {
  for (const key of keys) {
    for (const { id } of practice.tallies[key]?.losses ?? []) {
      delete practice.mistakes[id];
    }
    delete practice.tallies[key];
  }
}

export function removeName(practice: Practice, name: string): void {
  const known = Object.entries(practice.tallies).filter(
    ([, tally]) => tally.name !== undefined && isSameName(tally.name, name),
  );
  forgetGames(
    practice,
    known.map(([key]) => key),
  );
  practice.names = practice.names?.filter((each) => !isSameName(each, name));
}
