import type { Color, Layout, Point, Window } from "../../generated/board.js";
import { type Context, centerOf, disc, isInWindow } from "./pen.ts";
import { ASIDE, type Look, type Scene, type Spot } from "./scene.ts";
import { PAINTERS, paintArrow } from "./spots.ts";
import { stampStone } from "./stones.ts";

/** A stone fainter than this does not decide the colour of the ink on it. */
const SOLID_OPACITY = 0.7;

function stepAside(context: Context, cell: number, look: Look): void {
  context.translate(ASIDE.offset * cell, -ASIDE.offset * cell);
  context.scale(ASIDE.scale, ASIDE.scale);
  disc(context, 0, 0, ASIDE.radius * cell);
  context.fillStyle = "#fff";
  context.strokeStyle = look.line;
  context.fill();
  context.stroke();
}

function paintSpots(
  context: Context,
  layout: Layout,
  look: Look,
  spots: Spot[],
  colors: Map<Point, Color>,
): void {
  for (const spot of spots) {
    const under = colors.get(spot.point);
    const ink = under && !spot.isAside ? { black: "#fff", white: look.black }[under] : look.line;
    const color = spot.tone === "ink" ? ink : look[spot.tone];
    context.save();
    context.translate(...centerOf(layout, look.weight, spot.point));
    if (spot.isAside) {
      stepAside(context, layout.cell, look);
    }
    context.fillStyle = color;
    context.strokeStyle = color;
    context.lineWidth = Math.max(1.5, layout.cell * 0.068);
    context.lineJoin = "round";
    PAINTERS[spot.kind]({ context, cell: layout.cell, look, isOnWood: !under }, spot);
    context.restore();
  }
}

/** Paints all that lies on the empty board, or on one part of it. */
export function paintScene(
  context: Context,
  layout: Layout,
  scene: Scene,
  look: Look,
  part: Window = layout.window,
): void {
  const isVisible = ({ point }: { point: Point }): boolean =>
    isInWindow(layout.window, point) && isInWindow(part, point);
  // In reading order, so that neighbours overlap alike however the stones are grouped.
  const inOrder = <Item extends { point: Point }>(items: Item[]): Item[] =>
    items.filter(isVisible).sort((a, b) => a.point - b.point);
  const [stones, spots] = [inOrder(scene.stones), inOrder(scene.spots)];
  const solid = stones.filter(({ opacity }) => opacity > SOLID_OPACITY);
  const colors = new Map(solid.map(({ point, color }) => [point, color]));
  const paintKinds = (isWanted: (kind: Spot["kind"]) => boolean): void => {
    const wanted = spots.filter(({ kind }) => isWanted(kind));
    paintSpots(context, layout, look, wanted, colors);
  };

  paintKinds((kind) => kind === "tint");
  paintKinds((kind) => kind === "halo");
  for (const stone of stones) {
    stampStone(context, stone, ...centerOf(layout, look.weight, stone.point), layout.cell, look);
  }
  paintKinds((kind) => kind !== "tint" && kind !== "halo" && kind !== "badge");
  paintKinds((kind) => kind === "badge");

  for (const { from, to, hasHead } of scene.arrows) {
    const [x, y] = centerOf(layout, look.weight, from);
    const [toX, toY] = centerOf(layout, look.weight, to);
    context.save();
    context.translate(x, y);
    context.rotate(Math.atan2(toY - y, toX - x));
    context.fillStyle = look.accent;
    paintArrow(context, layout.cell, Math.hypot(toX - x, toY - y), hasHead);
    context.restore();
  }
}
