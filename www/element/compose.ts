// Turns a board's state into a scene.

import type { Point, View } from "../generated/board.js";
import type { Board } from "./board.ts";
import { type Scene, type Spot, type Stone, spots } from "./canvas/scene.ts";
import { regionAt } from "./explanation.ts";
import type { Overlay } from "./settings.ts";

export const DEAD_OPACITY = 0.45;
const GHOST_OPACITY = 0.5;
const PREVIEW_OPACITY = 0.75;

function shows(board: Board, overlay: Overlay): boolean {
  return board.state.settings.overlays.includes(overlay) && board.shows("overlays");
}

function showsCount(board: Board): boolean {
  return board.view.count !== undefined && board.shows("count");
}

function ghost(board: Board): Stone[] {
  const { pointer, refusal } = board.state;
  const { point, kind, isPreview } = pointer;
  const color = board.controller.nextStone;
  if (color && refusal && !board.groupAt(refusal.attempt)) {
    return [{ point: refusal.attempt, color, opacity: GHOST_OPACITY }];
  }
  if (!color || point === undefined || board.groupAt(point) || (kind === "touch" && !isPreview)) {
    return [];
  }
  return [{ point, color, opacity: isPreview ? PREVIEW_OPACITY : GHOST_OPACITY }];
}

export function stonesOf(view: View, faint: readonly Point[] = []): Stone[] {
  const faded = new Set([...faint, ...view.dimmed]);
  return view.groups.flatMap(({ color, stones }) =>
    stones.map((point) => ({ point, color, opacity: faded.has(point) ? DEAD_OPACITY : 1 })),
  );
}

/** What the record itself puts on the board. */
export function markupOf({ marks, labels, numbers }: View): Spot[] {
  const numbered = new Set(numbers.map(({ point }) => point));
  const spot = (point: Point, kind: Spot["kind"], text?: string): Spot => {
    return { point, kind, text, tone: "ink", isAside: numbered.has(point) };
  };
  return [
    ...numbers.map(({ point, text }): Spot => ({ point, kind: "text", tone: "ink", text })),
    ...marks.map(({ point, shape }) => spot(point, shape)),
    ...labels.map(({ point, text }) => spot(point, "text", text)),
  ];
}

function territory(board: Board): Spot[] {
  const isShaded = showsCount(board) || shows(board, "territory");
  return board.view.regions.flatMap(({ kind, color, points }) =>
    color && (kind === "marked" || (kind === "territory" && isShaded))
      ? [...spots(points, "tint", color), ...spots(points, "block", color)]
      : [],
  );
}

function highlight(board: Board): Spot[] {
  const pointer = board.state.pointer.point;
  const group = board.groupAt(pointer);
  if (pointer === undefined || !shows(board, "groups")) {
    return [];
  }
  if (!group) {
    return showsCount(board) ? spots(regionAt(board, pointer)?.points ?? [], "tint", "accent") : [];
  }
  // A halo would shine through a faded stone.
  if (showsCount(board) && board.view.dead.includes(pointer)) {
    return spots(group.stones, "dashed-ring", "accent");
  }
  const tone = group.liberties.length > 1 ? "accent" : "alert";
  return [
    ...spots(group.stones, "halo", tone),
    ...spots(group.liberties, "dot", tone),
    ...spots([pointer], "badge", tone, `${group.liberties.length}`),
  ];
}

function libertyAids(board: Board): Spot[] {
  return board.view.groups.flatMap(({ stones, liberties }) => {
    const isInDanger = liberties.length === 0 || (liberties.length === 1 && shows(board, "atari"));
    const isCounted =
      shows(board, "liberties") && !stones.includes(board.state.pointer.point ?? -1);
    const tone = liberties.length > 1 ? "accent" : "alert";
    const warns = isInDanger && board.shows("play") && board.shows("overlays");
    return [
      ...(warns ? spots(stones, "dashed-ring", "alert") : []),
      ...(isCounted ? spots(stones.slice(0, 1), "badge", tone, `${liberties.length}`) : []),
    ];
  });
}

function lastMoveAndKo(board: Board, markup: Spot[]): Spot[] {
  const { lastMove, ko } = board.view;
  const found: Spot[] = [];
  if (lastMove?.point !== undefined && !lastMove.isSuicide) {
    const { point, brokenRule } = lastMove;
    found.push({ point, kind: "circle", tone: brokenRule ? "alert" : "ink" });
  }
  if (ko !== undefined) {
    found.push({ point: ko, kind: "square", tone: "ink" });
  }
  return found.filter((spot) => markup.every(({ point }) => point !== spot.point));
}

function feedback(board: Board): Spot[] {
  const { refusal, lit, pointer } = board.state;
  const isRefused = refusal && refusal.code !== "game-over" && refusal.code !== "occupied";
  const hasCursor = pointer.kind === "keyboard" || pointer.isPreview;
  const litStones = lit.filter((point) => board.groupAt(point));
  return [
    ...spots(lit, "tint", "accent"),
    ...spots(litStones, "halo", "accent"),
    ...spots(lit.length === 1 ? lit : [], "ring", "accent"),
    ...(isRefused
      ? [...spots(refusal.points, "halo", "alert"), ...spots([refusal.attempt], "cross", "alert")]
      : []),
    ...spots(hasCursor && pointer.point !== undefined ? [pointer.point] : [], "cursor", "accent"),
  ];
}

export function compose(board: Board): Scene {
  const { view, controller } = board;
  const { settings, refusal } = board.state;
  const markup = board.shows("markup") ? markupOf(view) : [];
  const ownMarks = controller.marks?.() ?? [];
  const triangles = ownMarks.filter(({ kind }) => kind === "triangle");
  const marks = [
    ...(board.shows("overlays") ? (controller.shading?.() ?? territory(board)) : []),
    ...(board.shows("play") ? lastMoveAndKo(board, [...markup, ...triangles]) : []),
  ];
  const scene: Scene = {
    size: view.size,
    stars: view.stars,
    hasCoordinates: settings.hasCoordinates,
    stones: [...stonesOf(view, showsCount(board) ? view.dead : []), ...ghost(board)],
    spots: [
      ...marks.filter(({ point }) => point !== refusal?.attempt),
      ...markup,
      ...libertyAids(board),
      ...ownMarks,
      ...(refusal && refusal.code !== "occupied" ? [] : highlight(board)),
      ...feedback(board),
      ...(board.state.othersMarks ?? []),
    ],
    arrows: board.shows("markup") ? view.arrows : [],
  };
  return (board.state.preview ?? controller).restage?.(scene) ?? scene;
}
