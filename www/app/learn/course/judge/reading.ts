// Asks the engine's solver how a lesson's fight goes.

import { type Fight, type Reading, readFight } from "../../../../api/engine/solver.ts";
import { failure } from "../../../../api/errors.ts";
import type { Game } from "../../../../api/game.ts";
import type { Color } from "../../../../api/types.ts";
import type { Step } from "../lesson.ts";
import { forbiddenTo, groupsAt, libertiesOf, other } from "../position.ts";

/** Throws `too-hard` for a teacher's problem that is too wide to read out. */
export async function readStep(game: Game, step: Step, defender: Color): Promise<Reading> {
  const ground: Fight["ground"] = step.area.length > 0 ? step.area : "open";
  const reading = await readFight(game, { targets: step.marked, defender, ground });
  if (!reading) {
    throw failure("too-hard", "the fight has too many variations to read");
  }
  return reading;
}

/** The marked stones' liberties that the attacker may not fill. */
export function eyesOf(game: Game, { marked }: Step, defender: Color): string[] {
  return forbiddenTo(game, other(defender), libertiesOf(groupsAt(game, marked, defender)));
}
