// Turns a board's state into a scene.

import type { Color, Point, View } from "../generated/board.js";
import type { Board } from "./board.ts";
import { type Scene, type Spot, type Stone, spots } from "./canvas/scene.ts";
import { regionAt } from "./explanation.ts";
import type { Overlay } from "./settings.ts";

const DEAD_OPACITY = 0.45;
const GHOST_OPACITY = 0.5;
const PREVIEW_OPACITY = 0.75;
/** Weaker leanings of the estimate, in per cent, are not shown. */
const LEAST_OWNERSHIP = 25;

export function variationLetter(index: number): string {
  return String.fromCharCode("a".charCodeAt(0) + index);
}

function shows(board: Board, overlay: Overlay): boolean {
  return board.settings.overlays.includes(overlay) && !board.guide?.hidesOverlays;
}

/** A record's count is no part of a problem or a figure. */
function showsCount({ settings, view }: Board): boolean {
  return view.count !== undefined && settings.mode !== "problem" && settings.mode !== "diagram";
}

function ghost(board: Board): Stone[] {
  const { pointer, preview, refusal, view, tool, settings } = board;
  const color = settings.mode === "problem" ? board.core.solver() : view.turn;
  if (refusal && refusal.code !== "game-over" && !board.groupAt(refusal.attempt)) {
    return [{ point: refusal.attempt, color, opacity: GHOST_OPACITY }];
  }
  if (preview !== undefined) {
    return [{ point: preview, color, opacity: PREVIEW_OPACITY }];
  }
  if (pointer === undefined || board.pointerKind === "touch" || board.groupAt(pointer)) {
    return [];
  }
  const placesStone = settings.mode === "edit" && board.isSettingUp && !board.guide?.pick;
  if (placesStone && (tool === "black" || tool === "white")) {
    return [{ point: pointer, color: tool, opacity: GHOST_OPACITY }];
  }
  return board.awaitsMove || board.guide?.awaitsMove
    ? [{ point: pointer, color, opacity: GHOST_OPACITY }]
    : [];
}

export function stonesOf(view: View, faint: readonly Point[] = []): Stone[] {
  const faded = new Set([...faint, ...view.dimmed]);
  return view.groups.flatMap(({ color, stones }) =>
    stones.map((point) => ({ point, color, opacity: faded.has(point) ? DEAD_OPACITY : 1 })),
  );
}

/** What the record itself puts on the board. */
export function markupOf(view: View): Spot[] {
  const marked = new Set([...view.labels, ...view.marks].map(({ point }) => point));
  const texts = [...view.labels, ...view.numbers.filter(({ point }) => !marked.has(point))];
  return [
    ...view.marks.map(({ point, shape }): Spot => ({ point, kind: shape, tone: "ink" })),
    ...texts.map(({ point, text }): Spot => ({ point, kind: "text", tone: "ink", text })),
  ];
}

function territory(board: Board): Spot[] {
  const { judgement, showsEstimate } = board.ending;
  if (showsEstimate && judgement) {
    const colors = new Map(stonesOf(board.view).map(({ point, color }) => [point, color]));
    return judgement.ownership.flatMap(({ point, black }): Spot[] => {
      const tone: Color = black > 0 ? "black" : "white";
      const isNews = Math.abs(black) >= LEAST_OWNERSHIP && colors.get(point) !== tone;
      return isNews ? [{ point, kind: "block", tone, scale: Math.abs(black) / 100 }] : [];
    });
  }
  const isShaded = showsCount(board) || shows(board, "territory");
  return board.view.regions.flatMap(({ kind, color, points }) =>
    color && (kind === "marked" || (kind === "territory" && isShaded))
      ? [...spots(points, "tint", color), ...spots(points, "block", color)]
      : [],
  );
}

function highlight(board: Board): Spot[] {
  const { pointer } = board;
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
    const isCounted = shows(board, "liberties") && !stones.includes(board.pointer ?? -1);
    const tone = liberties.length > 1 ? "accent" : "alert";
    const warns = isInDanger && board.settings.mode !== "diagram" && !board.guide?.hidesOverlays;
    return [
      ...(warns ? spots(stones, "dashed-ring", "alert") : []),
      ...(isCounted ? spots(stones.slice(0, 1), "badge", tone, `${liberties.length}`) : []),
    ];
  });
}

function doubts(board: Board): Spot[] {
  const { judgement, gaps } = board.ending;
  const judged = (board.view.phase === "counting" && judgement?.groups) || [];
  const unsure = judged.flatMap(({ fate, stones }) => (fate === "unsure" ? stones : []));
  return [
    ...spots(unsure, "badge", "accent", "?"),
    ...spots(gaps, "dashed-ring", "alert"),
    ...spots(gaps, "text", "alert", "!"),
  ];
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

function variations(board: Board, markup: Spot[]): Spot[] {
  const offered = board.settings.mode === "review" ? board.view.place.variations : [];
  return offered.flatMap(({ point }, index) =>
    point === undefined || markup.some((spot) => spot.point === point)
      ? []
      : spots([point], "text", "accent", variationLetter(index)),
  );
}

function feedback(board: Board): Spot[] {
  const { refusal, opponent, problem, pointer, preview, view } = board;
  const present = (points: (Point | undefined)[]): Point[] =>
    points.filter((point) => point !== undefined);
  const isShown = refusal && refusal.code !== "game-over" && refusal.code !== "occupied";
  return [
    ...spots(board.lit, "tint", "accent"),
    ...spots(
      board.lit.filter((point) => board.groupAt(point)),
      "halo",
      "accent",
    ),
    ...(isShown
      ? [...spots(refusal.points, "halo", "alert"), ...spots([refusal.attempt], "cross", "alert")]
      : []),
    ...spots(
      present([opponent.hint?.point, problem.hint, view.arrowStart]),
      "dashed-ring",
      "accent",
    ),
    ...spots(present([board.pointerKind === "keyboard" ? pointer : preview]), "cursor", "accent"),
  ];
}

export function compose(board: Board): Scene {
  const { view, settings, guide } = board;
  const isStill = settings.mode === "diagram";
  const markup = guide?.hidesMarkup ? [] : markupOf(view);
  const marks = [
    ...(guide?.hidesOverlays ? [] : territory(board)),
    ...(isStill || guide?.hidesMarkup ? [] : lastMoveAndKo(board, markup)),
  ];
  return {
    size: view.size,
    stars: view.stars,
    hasCoordinates: settings.hasCoordinates,
    stones: [...stonesOf(view, showsCount(board) ? view.dead : []), ...ghost(board)],
    spots: [
      ...marks.filter(({ point }) => point !== board.refusal?.attempt),
      ...markup,
      ...variations(board, markup),
      ...libertyAids(board),
      ...doubts(board),
      ...(board.refusal && board.refusal.code !== "occupied" ? [] : highlight(board)),
      ...(guide?.spots ?? []),
      ...feedback(board),
    ],
    arrows: guide?.hidesMarkup ? [] : view.arrows,
  };
}
