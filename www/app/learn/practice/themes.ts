/** In the order in which they are learned. Each has a collection, `practice/<theme>.sgf`. */
export const THEMES = [
  "capture",
  "escape",
  "double-atari",
  "ladder",
  "net",
  "snapback",
  "connect",
  "cut",
  "race",
  "make-eyes",
  "kill-eyes",
  "false-eyes",
  "dead-shapes",
  "borders",
  "endgame",
  "opening",
  "needless-moves",
  "letting-go",
  "weak-groups",
  "big-moves",
  "corners",
  "tesuji",
  "reducing",
] as const;

export type Theme = (typeof THEMES)[number];
