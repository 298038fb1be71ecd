// What a moment of a search puts on the board.

import { type Spot, spots } from "../../../element/host.ts";
import type { Point } from "../../../generated/board.js";
import type { Award } from "./award.ts";
import { listsAt, type Search, type SearchMoment } from "./script.ts";

function numbered(points: Point[], tone: Spot["tone"]): Spot[] {
  return points.map((point, index) => ({ point, kind: "text", tone, text: `${index + 1}` }));
}

function groupSpots(moment: SearchMoment): Spot[] {
  const { kind, search } = moment;
  const { visited, queue, border } = listsAt(moment);
  const isCaptured = kind === "done" && search.isCaptured;
  const isInDanger = kind === "done" && border.length <= 1;
  const tone = isInDanger ? "alert" : "accent";
  const look = kind === "liberty" ? search.border[moment.border - 1] : undefined;
  return [
    ...spots(visited, "halo", tone),
    // Once the liberties are numbered, numbers on the stones would be taken for more of them.
    ...(border.length > 0 || kind === "done"
      ? spots(isCaptured ? [] : visited, "dot", tone)
      : numbered(visited, "ink")),
    ...spots(queue, "dashed-ring", "ink"),
    ...numbered(border, "ink"),
    ...spots(border, "ring", tone),
    ...spots(isCaptured ? visited : [], "cross", "alert"),
    ...spots(kind === "visit" ? visited.slice(-1) : [], "cursor", "alert"),
    ...(look ? spots([look.from, look.point], "cursor", look.isAgain ? "alert" : "black") : []),
  ];
}

/** A region that is finished: its owner's points, and crosses on those that count for nobody. */
export function settledSpots({ found, owner }: Search, { territory }: Award): Spot[] {
  const counted = new Set(territory);
  const worthless = found.filter((point) => !counted.has(point));
  return [
    ...(owner ? [...spots(territory, "tint", owner), ...spots(territory, "block", owner)] : []),
    ...spots(worthless, "cross", "ink"),
  ];
}

function regionSpots(moment: SearchMoment, award: Award): Spot[] {
  const { visited, queue, border } = listsAt(moment);
  const touched = spots(border, "halo", "accent");
  if (moment.kind === "done") {
    return [...touched, ...settledSpots(moment.search, award)];
  }
  return [
    ...touched,
    ...spots(visited, "tint", "accent"),
    ...numbered(visited, "ink"),
    ...spots(queue, "dashed-ring", "accent"),
    ...spots(visited.slice(-1), "cursor", "ink"),
  ];
}

export function searchSpots(moment: SearchMoment, award: Award): Spot[] {
  return moment.search.color ? groupSpots(moment) : regionSpots(moment, award);
}
