// Pupils against problems: what the grid, the spreadsheet and the board of mistakes all read.

import type { ReadonlyGame } from "../../../api/game.ts";
import { moveName } from "../../../api/points.ts";
import type { GameDocument } from "../../library/document.ts";
import { type Attempt, PASS } from "../../library/progress/attempts.ts";
import { handInsOf } from "../../library/progress/hand-ins.ts";
import type { HandIn } from "../../sets/hand-in.ts";
import { MOST_LISTED, problemKeys } from "../../sets/keys.ts";
import type { App } from "../../shell/app.ts";
import { byName } from "../../widgets/by-name.ts";
import { asJudgedNow, judgeAgain } from "./rejudging.ts";

const MOST_TAPS_NAMED = 4;

export interface Column {
  /** The page's place in the set. */
  index: number;
  page: ReadonlyGame;
  /** One for each pupil, in the order of the rows. None where their hand-in does not know the problem. */
  attempts: (Attempt | undefined)[];
}

export interface Row {
  label: string;
  /** By problem key. */
  attempts: Record<string, Attempt>;
}

export interface Table<Pupil extends Row = Row> {
  pupils: Pupil[];
  columns: Column[];
}

/** A second pupil of the same name gets a number. */
function toldApart(pupils: HandIn[]): (HandIn & Row)[] {
  const counts = new Map<string, number>();
  return pupils.map((pupil) => {
    const count = (counts.get(pupil.name) ?? 0) + 1;
    counts.set(pupil.name, count);
    return { ...pupil, label: count > 1 ? `${pupil.name} (${count})` : pupil.name };
  });
}

export function handedIn(app: App, setId: string | undefined): (HandIn & Row)[] {
  return toldApart(byName(app, setId ? handInsOf(app.library.progress, setId) : []));
}

export function tableOf(app: App, set: GameDocument): Table<HandIn & Row> {
  return tableFor(set.games, problemKeys(set.games), handedIn(app, set.setId));
}

export function tableFor<Pupil extends Row>(
  pages: readonly ReadonlyGame[],
  keys: (number | undefined)[],
  pupils: Pupil[],
): Table<Pupil> {
  const isLarge = keys.filter((key) => key !== undefined).length > MOST_LISTED;
  const unlisted: Attempt | undefined = isLarge ? { outcome: "skipped" } : undefined;
  const columns = pages.flatMap((page, index): Column[] => {
    const key = keys[index];
    const attemptOf = ({ attempts }: Row): Attempt | undefined => {
      const attempt = attempts[key ?? ""];
      return attempt ? asJudgedNow(page, attempt) : unlisted;
    };
    return key === undefined ? [] : [{ index, page, attempts: pupils.map(attemptOf) }];
  });
  return { pupils, columns };
}

/** Tables that are made afterwards follow the problems as they are now. */
export async function judgeTable({ columns }: Table, signal: AbortSignal): Promise<void> {
  for (const { page, attempts } of columns) {
    for (const wrong of attempts.flatMap((attempt) => attempt?.wrong ?? [])) {
      await judgeAgain(page, wrong, signal);
    }
  }
}

export function rowOf({ columns }: Table, row: number): Column["attempts"] {
  return columns.map(({ attempts }) => attempts[row]);
}

export function countOf(attempts: Column["attempts"], outcome: Attempt["outcome"]): number {
  return attempts.filter((attempt) => attempt?.outcome === outcome).length;
}

export function pointName(app: App, page: ReadonlyGame, point: number): string {
  return point < 0 ? app.board.messages.button.pass : moveName(point, page.size[1]);
}

/** As in `C3`, or `3. C3` where the start was right. Of many taps, the first few are named. */
export function wrongAnswerName(app: App, page: ReadonlyGame, wrong: Attempt["wrong"]): string {
  if (!wrong || "count" in wrong) {
    return `${wrong?.count ?? ""}`;
  }
  if ("taps" in wrong) {
    const names = wrong.taps.slice(0, MOST_TAPS_NAMED).map((point) => pointName(app, page, point));
    return names.join(" ") + (wrong.taps.length > names.length ? "…" : "");
  }
  const name = pointName(app, page, wrong.moves.at(-1) ?? PASS);
  return wrong.moves.length > 1 ? `${wrong.moves.length}.\u00a0${name}` : name;
}
