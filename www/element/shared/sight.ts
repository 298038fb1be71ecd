// What is to be seen on a board, in the form in which it travels to other boards.

import { COLORS } from "../../api/colors.ts";
import { commit, type ReadonlyGame } from "../../api/game.ts";
import type { Arrow, Point } from "../../generated/board.js";
import type { Board } from "../board.ts";
import { type Scene, type Spot, spots } from "../canvas/scene.ts";
import { PAINTERS } from "../canvas/spots.ts";
import { compose, DEAD_OPACITY } from "../compose.ts";
import { coreFrom } from "../live/table.ts";

const TONES = ["ink", "accent", "alert", "black", "white"];

export interface Sight {
  place: number;
  /** A `stone` is one of a line that is shown, and not of the record. */
  spots: (Omit<Spot, "point" | "kind"> & { kind: Spot["kind"] | "stone"; points: Point[] })[];
  arrows: Arrow[];
  faint: Point[];
  pointer?: Point;
  words: string;
}

export function grouped(all: Spot[]): Sight["spots"] {
  const byLook = new Map<string, Sight["spots"][number]>();
  for (const { point, ...look } of all) {
    const key = JSON.stringify(look);
    byLook.set(key, byLook.get(key) ?? { ...look, points: [] });
    byLook.get(key)?.points.push(point);
  }
  return [...byLook.values()];
}

/** What others have added to the board is theirs to show, and is left out. */
export function sightOf(board: Board, place: number, words = ""): Sight {
  const scene = compose(board);
  const own = scene.spots.filter((spot) => !board.state.othersMarks?.includes(spot));
  const faint = scene.stones.filter(({ point, opacity }) => opacity < 1 && board.groupAt(point));
  const added = scene.stones.filter(
    ({ point, color, isShown }) => isShown && board.groupAt(point)?.color !== color,
  );
  const stones = COLORS.map((tone) => ({
    kind: "stone" as const,
    tone,
    points: added.filter(({ color }) => color === tone).map(({ point }) => point),
  }));
  return {
    place,
    spots: [...grouped(own), ...stones.filter(({ points }) => points.length > 0)],
    arrows: scene.arrows,
    faint: faint.map(({ point }) => point),
    pointer: board.state.pointer.point,
    words,
  };
}

export function pointerMarks(pointer: Point | undefined): Spot[] {
  return spots(pointer === undefined ? [] : [pointer], "cursor", "alert");
}

/** The scene's own stones, under what another page has drawn. That may be of a later release. */
export function sceneWith(scene: Scene, sight: Sight): Scene {
  const known = sight.spots.filter(
    ({ kind, tone }) => Object.hasOwn(PAINTERS, kind) && TONES.includes(tone),
  );
  const added = COLORS.flatMap((color) =>
    sight.spots
      .filter(({ kind, tone }) => kind === "stone" && tone === color)
      .flatMap(({ points }) => points.map((point) => ({ point, color, opacity: 1 }))),
  );
  const own = scene.stones.filter(({ point }) => added.every((stone) => stone.point !== point));
  const faded = own.map((stone) =>
    sight.faint.includes(stone.point) ? { ...stone, opacity: DEAD_OPACITY } : stone,
  );
  return {
    ...scene,
    stones: [...faded, ...added],
    spots: known.flatMap(({ points, ...look }) =>
      points.map((point) => ({ ...look, point }) as Spot),
    ),
    arrows: sight.arrows,
  };
}

/** Returns whether the record could be read. If not, the game stays as it is. */
export function takeRecord(game: ReadonlyGame, record: string): boolean {
  try {
    const read = coreFrom(record);
    commit(game, (core) => core.replaceWith(read), "page");
    return true;
  } catch {
    return false;
  }
}
