// The game in a few sentences.

import { opposite } from "../../api/colors.ts";
import type { Mistake } from "../../api/engine/index.ts";
import type { Color } from "../../api/types.ts";
import type { Board, Part } from "../board.ts";
import { isMissedChance, nameOrPass, pointsLost, reviewWords } from "../causes.ts";
import type { GameReview } from "./game-review.ts";

/** A side has the lead once it is this many points ahead for each line of the board. */
const CLEAR_LEAD_PER_LINE = 0.5;
/** A smaller lead is within the engine's noise. */
const LEAST_LEAD = 1.5;
/** A lead that was there within this share of the game was there from the start. */
const OPENING_SHARE = 0.05;

interface Spell {
  color: Color;
  from: number;
  most: number;
}

/** Each lasts until the other side is clearly ahead. */
function spellsIn(leads: number[], clearLead: number): Spell[] {
  const spells: Spell[] = [];
  for (const [move, lead] of leads.entries()) {
    const [color, most] = [lead > 0 ? "black" : "white", Math.round(Math.abs(lead))] as const;
    const latest = spells.at(-1);
    if (latest?.color === color) {
      latest.most = Math.max(latest.most, most);
    } else if (most >= clearLead) {
      spells.push({ color, from: move, most });
    }
  }
  return spells;
}

function course(board: Board, leads: number[]): string {
  const say = reviewWords(board);
  const spells = spellsIn(leads, CLEAR_LEAD_PER_LINE * board.view.size.width);
  const [first, last] = [spells[0], spells.at(-1)];
  if (!first || !last) {
    return say.close;
  }
  if (spells.length > 2) {
    return say.seesaw(last.color, last.from);
  }
  if (first !== last) {
    return say.overtook(first.color, first.most, last.color, last.from);
  }
  return first.from <= OPENING_SHARE * leads.length
    ? say.ledThroughout(first.color, first.most)
    : say.tookLead(first.color, first.from, first.most);
}

/** `neglect` holds the good move against a pass. */
export function praise(board: Board, neglect: Mistake): string {
  return reviewWords(board).wellPlayed(neglect.moveNumber, nameOrPass(board, neglect.better) ?? "");
}

function deed(board: Board, neglect: Mistake): Part {
  const say = reviewWords(board);
  const { stones, part, cause } = neglect;
  const isAttack = isMissedChance(neglect) && cause !== "missed-connection";
  return stones.length > 0 && part && (isAttack ? say.attacked : say.guarded)(part);
}

export function story(board: Board, review: GameReview, side: Color): string {
  const say = reviewWords(board);
  const worst = review.worstOf(side);
  const good = review.wellPlayedBy(side);
  const low = worst
    ? say.worst(side, worst.moveNumber, worst.part, pointsLost(board, worst))
    : say.clean(side);
  const told = board.join([!board.view.captureTarget && course(board, review.leads), low]);
  return good ? `${told}\n${board.join([praise(board, good), deed(board, good)])}` : told;
}

export function leadSentence(board: Board, lead: number): string {
  const leader = lead > 0 ? "black" : "white";
  const points = Math.abs(lead);
  return reviewWords(board).lead(points < LEAST_LEAD ? undefined : leader, Math.round(points));
}

/** The side that lost, by the record or else by the last lead. */
export function loserOf(board: Board, leads: number[]): Color {
  const winner = { B: "black", W: "white" }[
    board.game.info.result?.match(/^[BW](?=\+)/)?.[0] ?? ""
  ];
  return opposite((winner as Color | undefined) ?? ((leads.at(-1) ?? 0) > 0 ? "black" : "white"));
}
