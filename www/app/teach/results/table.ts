// Pupils against problems: what the grid, the CSV and the board of mistakes all read.

import type { ReadonlyGame } from "../../../api/game.ts";
import { moveName } from "../../../api/points.ts";
import type { GameDocument } from "../../library/document.ts";
import type { Attempt } from "../../library/progress/attempts.ts";
import { handInsOf } from "../../library/progress/hand-ins.ts";
import type { HandIn } from "../../sets/hand-in.ts";
import { MOST_LISTED, problemKeys } from "../../sets/pages.ts";
import type { App } from "../../shell/app.ts";

export interface Column {
  /** The page's place in the set. */
  index: number;
  page: ReadonlyGame;
  /** One for each pupil, in the order of the rows. None where their hand-in does not know the problem. */
  attempts: (Attempt | undefined)[];
}

export interface Table {
  pupils: HandIn[];
  columns: Column[];
}

export function tableOf(app: App, set: GameDocument): Table {
  const { compare } = new Intl.Collator(app.board.messages.tag, { numeric: true });
  const handIns = set.setId ? handInsOf(app.library.progress, set.setId) : [];
  const pupils = handIns.sort((a, b) => compare(a.name, b.name));
  const keys = problemKeys(set.games);
  const isLarge = keys.filter((key) => key !== undefined).length > MOST_LISTED;
  const unlisted: Attempt | undefined = isLarge ? { outcome: "skipped" } : undefined;
  const columns = set.games.flatMap((page, index): Column[] => {
    const key = keys[index];
    const attemptOf = ({ attempts }: HandIn): Attempt | undefined =>
      attempts[key ?? ""] ?? unlisted;
    return key === undefined ? [] : [{ index, page, attempts: pupils.map(attemptOf) }];
  });
  return { pupils, columns };
}

export function rowOf({ columns }: Table, row: number): Column["attempts"] {
  return columns.map(({ attempts }) => attempts[row]);
}

export function countOf(attempts: Column["attempts"], outcome: Attempt["outcome"]): number {
  return attempts.filter((attempt) => attempt?.outcome === outcome).length;
}

/** As in `C3`, or `3. C3` where the start was right. */
export function wrongMoveName(app: App, page: ReadonlyGame, wrong: Attempt["wrong"]): string {
  if (!wrong) {
    return "";
  }
  const name =
    wrong.point === undefined
      ? app.board.messages.button.pass
      : moveName(wrong.point, page.size[1]);
  return wrong.number > 1 ? `${wrong.number}.\u00a0${name}` : name;
}
