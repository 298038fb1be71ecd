// What a class's server says and takes, as `docs/class-protocol.md` describes it.

import type { Color, Setup } from "../../generated/live.js";
import type { Attempt } from "../library/progress/attempts.ts";

/** A pupil is their number. */
export type Player = number | "teacher" | "computer" | "gone";

export interface Pair {
  black: Player;
  white: Player;
  /** With none, the ladder chooses it, and the colours too. */
  handicap?: number;
}

export interface ClassGame extends Required<Pair> {
  id: number;
  day: number;
  room: string | null;
  setup: Setup;
  result: string | null;
}

export interface Work {
  attempts: Record<string, Attempt>;
  page: number;
  misses: number;
  /** When the pupil came to that page. It is 0 for work that came only as a code. */
  since: number;
  isDone: boolean;
}

export interface GivenSet {
  id: string;
  title: string;
  edition: number;
  isOpen: boolean;
  to: number[] | null;
  work?: Record<number, Work>;
}

export interface Pupil {
  id: number;
  name: string;
  step: number;
  isHere: boolean;
  came: boolean;
  wantsHelp: boolean;
  sitsOut: boolean;
}

export interface Knock {
  id: number;
  name: string;
  /** The one who has this name. */
  pupil: number | null;
}

export interface StaffView {
  role: "teacher" | "helper";
  number: number;
  name: string;
  code: string;
  pass: string;
  isDoorOpen: boolean;
  hasHelper: boolean;
  pupils: Pupil[];
  knocks: Knock[];
  isPaused: boolean;
  show: {
    board: string;
    tab: number;
    holder: number | null;
    tap: { number: number; point: number } | null;
    poll: { position: string; answers: number; counts: [number, number][] | null } | null;
  } | null;
  sets: GivenSet[];
  boardSize: number;
  mostHandicap: number;
  proposal: (Required<Pair> & { isRematch: boolean })[];
  games: ClassGame[];
}

export interface PupilView {
  role: "pupil";
  name: string;
  id: number;
  ownName: string;
  wantsHelp: boolean;
  isStaffHere: boolean;
  isPaused: boolean;
  show: { board: string; hasStones: boolean; poll: number | null; vote: number | null } | null;
  sets: GivenSet[];
  game: ClassGame | null;
}

export interface Week {
  came: boolean;
  solved: number;
  games: number;
  wins: number;
  step: number;
}

export interface Term {
  /** Weeks are by their Mondays, as days since 1970. */
  pupils: { id: number; name: string; step: number; weeks: Record<number, Week> }[];
  games: ClassGame[];
  sets: GivenSet[];
}

export interface Giving {
  id: string;
  title: string;
  sgf: string;
  keys: string[];
  to?: number[];
}

export type Order =
  | { kind: "knock"; name: string; pass: string }
  | { kind: "leave" | "stop-showing" | "reveal" | "stop-asking" }
  | { kind: "hand"; isUp: boolean }
  | { kind: "vote"; poll: number; point: number }
  | { kind: "tap"; point: number }
  | { kind: "work"; set: string; work: Omit<Work, "since"> }
  | { kind: "door"; isOpen: boolean }
  | { kind: "admit"; knocks: { knock: number; pupil: number | null }[] }
  | { kind: "turn-away"; knocks: number[] }
  | { kind: "enrol" | "title"; name: string }
  | { kind: "rename"; pupil: number; name: string }
  | { kind: "step"; pupil: number; step: number }
  | { kind: "came"; pupil: number; came: boolean }
  | { kind: "sit-out"; pupil: number; isOn: boolean }
  | { kind: "helped" | "remove"; pupil: number }
  | { kind: "show"; tab: number }
  | { kind: "stones"; pupil: number | null }
  | { kind: "ask"; position: string }
  | ({ kind: "give" } & Giving)
  | { kind: "close-set"; set: string }
  | { kind: "credit"; pupil: number; set: string; attempts: Work["attempts"] }
  | { kind: "board-size"; size: number }
  | ({ kind: "pair" } & Pair)
  | { kind: "start"; pairs: Pair[] }
  | { kind: "pause"; isOn: boolean }
  | { kind: "enter"; pair: Pair; winner: Color | null }
  | { kind: "withdraw"; game: number }
  | { kind: "helper"; secret: string | null }
  | { kind: "merge"; pupil: number; into: number };
