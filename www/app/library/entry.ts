// A saved document as it is stored, with enough about it to list it unopened.

import * as v from "valibot";
import type { Format } from "./local.ts";

/** A document in Teach is a teacher's set, and one in Learn is a set that a pupil was given. */
export const DocumentScreen = v.picklist(["play", "review", "teach", "learn"]);
export type DocumentScreen = v.InferOutput<typeof DocumentScreen>;

/** Play and Review share their games. */
export type DocumentKind = "game" | "teach" | "learn";

export function kindOf(screen: DocumentScreen): DocumentKind {
  return screen === "play" || screen === "review" ? "game" : screen;
}

export const Color = v.picklist(["black", "white"]);

/** What such a game goes on from. */
const MatchDetails = v.object({
  /** Its set-up and its events, as JSON. */
  log: v.string(),
  /** On a server: that of the seat, and that of the other seat until both have moved. */
  address: v.optional(v.string()),
  invitation: v.optional(v.string()),
  /** Whether nobody has taken the other seat yet. */
  isAlone: v.optional(v.boolean()),
  /** Whether it is under way, and its players have agreed on no hints. */
  hidesEngine: v.optional(v.boolean()),
  /** By link: the number of the last event that has been in a link. */
  sent: v.optional(v.number()),
  /** By link: whether the colour is only what a link said, which may have been the player's own. */
  isSeatGuessed: v.optional(v.boolean()),
});

/** Something that was repaired or guessed when a file was read. */
const Note = v.object({
  code: v.string(),
  detail: v.string(),
  /** The first game that it is about, counted from 0, and any later ones. */
  game: v.number(),
  others: v.optional(v.array(v.number())),
});
export type Note = v.InferOutput<typeof Note>;

/** What is kept about a document beside its record. */
export const Details = v.object({
  /** The file's name, if it came from one, or a set's title. */
  name: v.string(),
  /** The element's `opponent` attribute, in a game against the computer. */
  opponent: v.optional(v.string()),
  /** The move at which that opponent took over, if it did not play from the start. */
  joinedAt: v.optional(v.number()),
  /** The fingerprint of the record as it was first opened, by which a file is known again. */
  origin: v.optional(v.string()),
  /** In a game with another device: the id that it is known by, and the colour that is played here. */
  link: v.optional(v.object({ id: v.optional(v.string()), color: v.optional(Color) })),
  match: v.optional(MatchDetails),
  /** The colour that was played here, where neither the above nor a name tells. */
  side: v.optional(Color),
  /** What the hand-ins of a set know it by. It gets one when it is first handed out. */
  setId: v.optional(v.string()),
  /** In a set that was a lesson file: what follows `#learn/` in its address. */
  alias: v.optional(v.string()),
  notes: v.optional(v.array(Note)),
});
export type Details = v.InferOutput<typeof Details>;

export const DetailName = v.keyof(Details);

export function detailsOf(source: Details): Details {
  return v.parse(Details, source);
}

export function changedDetails(before: Details, after: Details): (keyof Details)[] {
  const [one, other] = [detailsOf(before), detailsOf(after)];
  return DetailName.options.filter(
    (name) => JSON.stringify(one[name]) !== JSON.stringify(other[name]),
  );
}

/** Where someone is looking. `node` is a rank in file order, in the game at `index`. */
export const Bookmark = v.object({ screen: DocumentScreen, index: v.number(), node: v.number() });
export type Bookmark = v.InferOutput<typeof Bookmark>;

/** Of a collection it tells the first game. A text that the record lacks is empty. */
export const Summary = v.object({
  black: v.string(),
  white: v.string(),
  /** The game's name, event and date. */
  about: v.string(),
  result: v.string(),
  games: v.number(),
  moves: v.number(),
  /** Null once play has stopped. */
  turn: v.nullable(Color),
  /** The picture: rows of `X`, `O` and `.`, separated by spaces. */
  rows: v.string(),
});
export type Summary = v.InferOutput<typeof Summary>;

export const Entry = v.object({
  ...Details.entries,
  ...Bookmark.entries,
  id: v.string(),
  fingerprint: v.string(),
  /** By the clock of the device that changed it, which may be wrong. */
  savedAt: v.number(),
  /** Orders the entries as they were changed here, whatever the clock has done. */
  rank: v.number(),
  deletedAt: v.optional(v.number()),
  /** A new game that nobody has moved in. It is not listed, and the next one replaces it. */
  isDraft: v.boolean(),
  summary: Summary,
  /** The open document that wrote the text, and how many changes had been made by then. */
  writer: v.string(),
  serial: v.number(),
});
export type Entry = v.InferOutput<typeof Entry>;

export const ENTRY: Format<Entry> = { version: 3, shape: Entry };

export function latestFirst(one: Entry, other: Entry): number {
  return other.rank - one.rank || other.savedAt - one.savedAt;
}
