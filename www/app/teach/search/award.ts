import type { Point, RegionView } from "../../../generated/board.js";
import type { Search } from "./script.ts";

/** What a finished region earns. */
export interface Award {
  territory: Point[];
  sekiEyes: Point[];
  falseEyes: Point[];
}

/** With the regions of a count, the rules have the last word. Without, the plain rule holds. */
export function awardOf(search: Search, counted: RegionView[] | undefined): Award {
  if (!counted) {
    return { territory: search.owner ? search.found : [], sekiEyes: [], falseEyes: [] };
  }
  const found = new Set(search.found);
  const ofKind = (wanted: RegionView["kind"]): Point[] =>
    counted.flatMap(({ kind, points }) =>
      kind === wanted ? points.filter((point) => found.has(point)) : [],
    );
  return {
    territory: ofKind("territory"),
    sekiEyes: ofKind("seki-eye"),
    falseEyes: ofKind("false-eye"),
  };
}
