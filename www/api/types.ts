// The public shapes. They name points as players do, and so differ from what the core sends.

export type Color = "black" | "white";

export type Phase = "playing" | "counting" | "over";

export type RulesName =
  | "japanese"
  | "korean"
  | "chinese"
  | "aga"
  | "new-zealand"
  | "tromp-taylor"
  | "surround"
  | "stones"
  | "capture";

export type FileContent = string | ArrayBuffer | ArrayBufferView;

export interface GameOptions {
  /** Lines each way, or `[width, height]`, from 1 to 25. The default is 19. */
  size?: number | readonly [number, number];
  /** The default is `japanese`. */
  rules?: RulesName;
  /** The default is the rule set's, or 0.5 with a handicap. */
  komi?: number;
  handicap?: number;
  /** Black places the handicap stones as the first moves, anywhere. */
  freeHandicap?: boolean;
  /** Under `capture` rules, how many stones win. The default is 1. */
  captureTarget?: number;
  /** Stones that are there from the start. They capture nothing. */
  setup?: { black?: readonly string[]; white?: readonly string[]; turn?: Color };
}

export interface PlayedMove {
  color: Color;
  /** A point such as `E5`, or `pass`. */
  point: string;
  /** The stones that came off: the mover's own, after a suicide that the rules allow. */
  captured: string[];
  moveNumber: number;
}

export interface Group {
  color: Color;
  stones: string[];
  liberties: string[];
}

/** One side's sum. What the rules do not count is zero. */
export interface Tally {
  total: number;
  /** Surrounded points, those under dead stones included. */
  territory: number;
  /** Living stones on the board. */
  stones: number;
  /** Stones captured during play. */
  prisoners: number;
  /** The opponent's dead stones. */
  dead: number;
  /** White's points for Black's handicap stones. */
  compensation: number;
  komi: number;
}

export interface Score {
  /** Black minus White, komi included. */
  margin: number;
  /** As SGF writes it: `B+2.5`, `W+7`, or `0` for a tie. */
  result: string;
  black: Tally;
  white: Tally;
  /** Rows of `B`, `W` and `.`, marking each empty or dead-stone point that counts. */
  territory: string[];
}

export interface GameInfo {
  /** The players' names. */
  black: string | null;
  white: string | null;
  /** Null when a record gives none. It then counts as zero. */
  komi: number | null;
  rules: RulesName;
  handicap: number;
  result: string | null;
}

/** Something that was repaired, guessed or found illegal while a record was read. */
export interface Warning {
  code: string;
  detail: string;
}

export interface Estimate {
  /** Black minus White, komi included. */
  lead: number;
  /** Rows, top first, of numbers from -1 (surely White's) to 1 (surely Black's). */
  ownership: number[][];
}

/** A point that a side must fill before the space behind it counts. */
export interface OpenBorder {
  point: string;
  color: Color;
}

export interface Review {
  /** Black minus White, komi included, at the start and after each move. */
  leads: number[];
  /** Of both sides, the largest loss first. */
  mistakes: Mistake[];
}

export interface Mistake {
  moveNumber: number;
  color: Color;
  /** A point such as `E5`, or `pass`. So is `better`. */
  point: string;
  /** About how many points the move cost, beside `better`. */
  loss: number;
  better: string;
  /** A code such as `atari` or `cut-off`, or null where no cause was found. */
  cause: string | null;
  /** What the cause speaks of: stones, or else an area. */
  stones: string[];
  area: string[];
  /** Moves in turn from the position before the mistake. They start with `point` and `better`. */
  lines: { played: string[]; better: string[] };
}

export interface Analysis {
  /** The best first. There are none once a game of Capture Go has been won. */
  moves: Candidate[];
}

export interface Candidate {
  /** A point such as `E5`, or `pass`. */
  point: string;
  /** Black minus White after this move, komi included. */
  lead: number;
  /** This move, and the best play after it. */
  line: string[];
}

export interface MoveSuggestion {
  /** A point such as `E5`, or `pass`. */
  point: string;
  /** Whether the engine would rather resign. */
  resigns: boolean;
  reason: "captures" | "saves" | "atari" | null;
}
