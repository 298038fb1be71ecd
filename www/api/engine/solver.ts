// The solver's jobs, for Tengen's own pages. They need the engine's module, and no network.

import type { Point, ProblemFinding } from "../../generated/engine.js";
import { coreOf, type ReadonlyGame } from "../game.ts";
import { loadEngine } from "../load-engine.ts";
import { moveName, nameOf, pointAt } from "../points.ts";
import type { Color } from "../types.ts";

const PASS = -1;

interface Options {
  signal?: AbortSignal;
}

/** Can the other side capture any of the `defender`'s `targets`? Nobody has a ko threat. */
export interface Fight {
  targets: readonly string[];
  defender: Color;
  /** A chase in the open, all that the first target can reach, or the points to play on. */
  ground: "open" | "enclosure" | readonly string[];
}

export interface Reading {
  falls: boolean;
  /** The capture against the longest resistance, or the defence and the ataris that follow it. */
  line: string[];
}

/** The sides move in turn, beginning with the one that solves the problem. */
export interface AnswerLine {
  moves: readonly string[];
  isRight: boolean;
}

export type Finding =
  /** `lines[line]` fails after its first `played` moves. The opponent begins the `refutation`. */
  | { kind: "refuted"; line: number; played: number; refutation: string[] }
  /** These first moves do all that the answer does, and begin no right line. */
  | { kind: "also-works"; points: string[] }
  | { kind: "too-large" }
  | { kind: "no-fight" };

/** Turns names into points. A name that the board does not have becomes a pass. */
function pointReader({ size: [width, height] }: ReadonlyGame): (name: string) => Point {
  const points = new Map<string, Point>();
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      points.set(nameOf(pointAt(column, row), height), pointAt(column, row));
    }
  }
  return (name) => points.get(name.toUpperCase()) ?? PASS;
}

/** Reads the position as it is at the call. Resolves with nothing if the fight is too large. */
export async function readFight(
  game: ReadonlyGame,
  { targets, defender, ground }: Fight,
  { signal }: Options = {},
): Promise<Reading | undefined> {
  const [pointOf, height] = [pointReader(game), game.size[1]];
  const area = typeof ground === "string" ? [] : ground;
  const request = {
    kind: "fight",
    transcript: coreOf(game).transcript(),
    targets: Uint16Array.from(targets, pointOf),
    isBlack: defender === "black",
    area: ground === "open" ? undefined : Uint16Array.from(area, pointOf),
  } as const;
  const { falls, line } = await (await loadEngine()).run(request, signal);
  return falls === undefined ? falls : { falls, line: line.map((at) => moveName(at, height)) };
}

/**
 * Works out what a problem is about from its right lines, and reports only what it can prove.
 * `game` is at the problem's start. With no findings, nothing is wrong. A line that cannot be
 * played is left out.
 */
export async function checkProblem(
  game: ReadonlyGame,
  lines: readonly AnswerLine[],
  { signal }: Options = {},
): Promise<Finding[]> {
  const [pointOf, height] = [pointReader(game), game.size[1]];
  const numbers = lines.flatMap(({ moves, isRight }) => [
    Number(isRight),
    moves.length,
    ...moves.map(pointOf),
  ]);
  const request = {
    kind: "problem",
    transcript: coreOf(game).transcript(),
    lines: Int32Array.from(numbers),
  } as const;
  const findings = await (await loadEngine()).run(request, signal);
  return findings.map((finding) => named(finding, height));
}

function named({ kind, line, played, points }: ProblemFinding, height: number): Finding {
  const names = points.map((point) => moveName(point, height));
  switch (kind) {
    case "refuted":
      return { kind, line, played, refutation: names };
    case "also-works":
      return { kind, points: names };
    default:
      return { kind };
  }
}
