// The kinds of mistake that a learner can work on, each with its lesson and its problems.

import type { Cause } from "../../../api/engine/index.ts";
import type { Tally } from "../../library/progress/practice.ts";
import type { Theme } from "../practice/themes.ts";

export type Weakness =
  | "atari"
  | "reading"
  | "eyes"
  | "cutting"
  | "races"
  | "weak-groups"
  | "letting-go"
  | "needless-moves"
  | "big-and-small"
  | "invading"
  | "opening"
  | "borders";

export const WEAKNESSES: Record<Weakness, { lesson: string; themes: [Theme, ...Theme[]] }> = {
  atari: { lesson: "atari", themes: ["escape", "capture", "double-atari"] },
  reading: { lesson: "ladder", themes: ["ladder", "net", "snapback", "tesuji"] },
  eyes: { lesson: "eyes", themes: ["make-eyes", "kill-eyes", "corners"] },
  cutting: { lesson: "cutting", themes: ["connect", "cut"] },
  races: { lesson: "races", themes: ["race"] },
  "weak-groups": { lesson: "weak-groups", themes: ["weak-groups"] },
  "letting-go": { lesson: "letting-go", themes: ["letting-go"] },
  "needless-moves": { lesson: "needless-moves", themes: ["needless-moves"] },
  "big-and-small": { lesson: "big-and-small", themes: ["big-moves"] },
  invading: { lesson: "invading", themes: ["reducing"] },
  opening: { lesson: "corners-first", themes: ["opening"] },
  borders: { lesson: "ending", themes: ["borders", "endgame"] },
};

const BY_CAUSE: Record<Cause, Weakness> = {
  atari: "atari",
  captured: "atari",
  "self-atari": "atari",
  "double-atari": "atari",
  "caught-in-ladder": "reading",
  "broken-ladder": "reading",
  trapped: "reading",
  "missed-capture": "reading",
  "one-eye": "eyes",
  "fills-eye": "eyes",
  "missed-kill": "eyes",
  "let-live": "eyes",
  "cut-off": "cutting",
  "missed-connection": "cutting",
  "missed-cut": "cutting",
  "lost-race": "races",
  dies: "weak-groups",
  "left-weak": "weak-groups",
  "missed-attack": "weak-groups",
  hopeless: "letting-go",
  "already-safe": "needless-moves",
  "already-dead": "needless-moves",
  "own-territory": "needless-moves",
  "small-move": "big-and-small",
  "area-given-up": "big-and-small",
  "missed-reduction": "invading",
  "open-border": "borders",
};

/** The opening lasts until this share of the board's points has been played: 30 moves on 19×19. */
const OPENING_SHARE = 1 / 12;
const FEWEST_LINES_OF_AN_OPENING = 13;

export function weaknessOf(
  { cause, moveNumber }: Tally["losses"][number],
  lines: number,
): Weakness | undefined {
  const weakness = cause ? BY_CAUSE[cause] : undefined;
  const isEarly = lines >= FEWEST_LINES_OF_AN_OPENING && moveNumber <= OPENING_SHARE * lines ** 2;
  return isEarly && weakness === "big-and-small" ? "opening" : weakness;
}
