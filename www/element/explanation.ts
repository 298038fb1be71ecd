// What there is to say about the point under the pointer, and about a board for those who cannot see it.

import type { Group, Point, RegionView } from "../generated/board.js";
import type { Board } from "./board.ts";
import { joined } from "./narration.ts";

export function regionAt(board: Board, point: Point | undefined): RegionView | undefined {
  return board.view.regions.find((region) => point !== undefined && region.points.includes(point));
}

function life(board: Board, stone: Point): string | undefined {
  const say = board.messages.point;
  const judged = board.ending.judgement?.groups.find((group) => group.stones.includes(stone));
  if (!board.view.count) {
    return board.ending.showsEstimate && judged ? say.fate[judged.fate] : undefined;
  }
  const isDead = board.view.dead.includes(stone);
  const mark = isDead ? say.markedDead : say.markedAlive;
  if (judged?.fate === "unsure") {
    return joined(board, [mark, say.fate.unsure]);
  }
  // The judge's reason does not hold for a mark that overrules it.
  return judged?.dead === isDead ? say.fate[judged.fate] : mark;
}

function explainGroup(board: Board, point: Point, { color, stones, liberties }: Group): string {
  const say = board.messages.point;
  const name = board.name(point);
  const facts =
    board.view.phase === "counting"
      ? say.stone(name, color)
      : say.group(name, color, stones.length, liberties.length);
  return joined(board, [facts, life(board, point)]);
}

function explainRegion(board: Board, { kind, color = "black", points }: RegionView): string {
  const say = board.messages.point;
  const hasDead = points.some((point) => board.view.dead.includes(point));
  const reasons = {
    territory: joined(board, [say.territory(color, points.length), hasDead && say.withDead]),
    marked: say.marked(color),
    shared: say.shared,
    untouched: say.untouched,
    "seki-eye": say.sekiEye,
    "false-eye": say.falseEye,
  };
  return reasons[kind];
}

export function explainPointer(board: Board): string {
  const { pointer, messages, guide } = board;
  if (pointer === undefined || (pointer === board.refusal?.attempt && !board.groupAt(pointer))) {
    return "";
  }
  const name = board.name(pointer);
  const group = board.groupAt(pointer);
  if (group) {
    const justColor = messages.point.stone(name, group.color);
    return guide?.hidesOverlays ? justColor : explainGroup(board, pointer, group);
  }
  const region = guide?.hidesOverlays ? undefined : regionAt(board, pointer);
  const isGap = board.ending.gaps.includes(pointer);
  const label = board.view.labels.find(({ point }) => point === pointer);
  return joined(board, [
    (board.pointerKind === "keyboard" || !region) && messages.point.empty(name),
    label && `“${label.text}”`,
    isGap && messages.point.gap,
    region && explainRegion(board, region),
  ]);
}

/** The board's name, and for a diagram, which has no cursor, all its stones. */
export function describeBoard(board: Board): string {
  const { view, messages } = board;
  const name = messages.board(view.size.width, view.size.height);
  if (board.settings.mode !== "diagram") {
    return name;
  }
  const numbers = new Map(view.numbers.map(({ point, text }) => [point, ` (${text})`]));
  const sides = (["black", "white"] as const).map((color) => {
    const stones = view.groups.flatMap((group) => (group.color === color ? group.stones : []));
    const names = stones.map((stone) => board.name(stone) + (numbers.get(stone) ?? ""));
    return names.length > 0 && messages.diagram.stones(color, names.join(", "));
  });
  return joined(board, [`${name}.`, ...sides]);
}
