// Cuts the core's trace into the moments that a class is shown.

import type { Color, Point, TraceStep } from "../../../generated/board.js";

/** One breadth-first search, through a group or an empty region. */
export interface Search {
  start: Point;
  /** The group's colour. A region has none. */
  color: Color | undefined;
  /** In the order in which they joined the queue, which is also that of the visits. */
  found: Point[];
  /** Each look at a point outside: a group's liberty, or a stone that a region touches. */
  border: { point: Point; from: Point; color: Color | undefined; isAgain: boolean }[];
  /** How long `found` and `border` were after each visit. */
  visits: { found: number; border: number }[];
  /** Whose a region is by the plain rule. */
  owner: Color | undefined;
  isCaptured: boolean;
}

/** How far a search has come: the numbers are lengths of its lists. */
export interface SearchMoment {
  kind: "start" | "visit" | "liberty" | "done";
  search: Search;
  visited: number;
  found: number;
  border: number;
}

/** A count of the board opens by lifting the dead stones, and closes on the result. */
export type Moment = SearchMoment | { kind: "lift" | "result"; search?: undefined };

function note(search: Search, { kind, point, color }: TraceStep): void {
  const { found, border, visits } = search;
  if (kind === "enqueue") {
    found.push(point);
  } else if (kind === "visit") {
    visits.push({ found: 0, border: 0 });
  } else if (kind === "liberty" || kind === "liberty-again" || kind === "touch") {
    const from = found[visits.length - 1] ?? search.start;
    border.push({ point, from, color, isAgain: kind === "liberty-again" });
  } else if (kind === "region-done") {
    search.owner = color;
  } else {
    search.isCaptured = kind === "group-captured";
  }
  Object.assign(visits.at(-1) ?? {}, { found: found.length, border: border.length });
}

export function searchesOf(trace: TraceStep[]): Search[] {
  const searches: Search[] = [];
  for (const step of trace) {
    const current = searches.at(-1);
    if (step.kind === "start" || !current) {
      const lists = { found: [], border: [], visits: [] };
      const verdict = { owner: undefined, isCaptured: false };
      searches.push({ start: step.point, color: step.color, ...lists, ...verdict });
    } else {
      note(current, step);
    }
  }
  return searches;
}

/** The core meets a group's liberties along the way. They are shown after its stones. */
export function momentsOf(search: Search): SearchMoment[] {
  const isGroup = search.color !== undefined;
  const whole = { search, visited: search.found.length, found: search.found.length };
  const visits = search.visits.map(
    ({ found, border }, index): SearchMoment => ({
      kind: "visit",
      search,
      visited: index + 1,
      found,
      border: isGroup ? 0 : border,
    }),
  );
  const liberties = (isGroup ? search.border : []).map(
    (_, index): SearchMoment => ({ kind: "liberty", ...whole, border: index + 1 }),
  );
  return [
    { kind: "start", search, visited: 0, found: 1, border: 0 },
    ...visits,
    ...liberties,
    { kind: "done", ...whole, border: search.border.length },
  ];
}

/** The search's lists at a moment. Each border point stands once. */
export function listsAt({ search, visited, found, border }: SearchMoment): {
  visited: Point[];
  queue: Point[];
  border: Point[];
} {
  return {
    visited: search.found.slice(0, visited),
    queue: search.found.slice(visited, found),
    border: search.border.slice(0, border).flatMap(({ point, isAgain }) => (isAgain ? [] : point)),
  };
}
