// What there is to say about the point under the pointer.

import type { Group, Point, RegionView } from "../generated/board.js";
import type { Board } from "./board.ts";

export function regionAt(board: Board, point: Point | undefined): RegionView | undefined {
  return board.view.regions.find((region) => point !== undefined && region.points.includes(point));
}

function explainGroup(board: Board, point: Point, { color, stones, liberties }: Group): string {
  const say = board.messages.point;
  const name = board.name(point);
  const facts =
    board.view.phase === "counting"
      ? say.stone(name, color)
      : say.group(name, color, stones.length, liberties.length);
  return board.join([facts, board.controller.explain?.(point)]);
}

function explainRegion(board: Board, { kind, color = "black", points }: RegionView): string {
  const say = board.messages.point;
  const hasDead = points.some((point) => board.view.dead.includes(point));
  const reasons = {
    territory: board.join([say.territory(color, points.length), hasDead && say.withDead]),
    marked: say.marked(color),
    shared: say.shared,
    untouched: say.untouched,
    "seki-eye": say.sekiEye,
    "false-eye": say.falseEye,
  };
  return reasons[kind];
}

export function explainPointer(board: Board): string {
  const { messages, state } = board;
  const { point: pointer, kind } = state.pointer;
  if (pointer === undefined || (pointer === state.refusal?.attempt && !board.groupAt(pointer))) {
    return "";
  }
  const name = board.name(pointer);
  const group = board.groupAt(pointer);
  if (group) {
    const justColor = messages.point.stone(name, group.color);
    return board.shows("overlays") ? explainGroup(board, pointer, group) : justColor;
  }
  const region = board.shows("overlays") ? regionAt(board, pointer) : undefined;
  const label = board.view.labels.find(({ point }) => point === pointer);
  return board.join([
    (kind === "keyboard" || !region) && messages.point.empty(name),
    label && `“${label.text}”`,
    board.controller.explain?.(pointer),
    region && explainRegion(board, region),
  ]);
}
