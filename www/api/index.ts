export type { TengenError } from "./errors.ts";
export { Game } from "./game.ts";
export { init } from "./init.ts";
export { readGames, writeGames } from "./records.ts";
export { scorePosition } from "./score-position.ts";
export type {
  Analysis,
  Candidate,
  Color,
  Estimate,
  FileContent,
  GameInfo,
  GameOptions,
  Group,
  Mistake,
  MoveSuggestion,
  OpenBorder,
  Phase,
  PlayedMove,
  Review,
  RulesName,
  Score,
  Tally,
  Warning,
} from "./types.ts";
