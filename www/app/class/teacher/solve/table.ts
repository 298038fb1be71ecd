// A given set's grid: the class's work as it comes, and any hand-in codes for the same set.

import { Homework } from "../../../learn/homework/homework.ts";
import { newsIn } from "../../../library/progress/attempts.ts";
import { handedIn, type Row, type Table, tableFor } from "../../../teach/results/table.ts";
import type { GivenSet, Pupil, Work } from "../../protocol.ts";
import { setFrom } from "../../sets.ts";
import { pupilsByName, type Teacher } from "../teacher.ts";

const STUCK_AFTER_MISSES = 2;
const STUCK_AFTER_MILLISECONDS = 3 * 60 * 1000;

export interface ClassRow extends Row {
  /** For a code, the pupil who has its name. */
  pupil?: Pupil;
  work?: Work;
  isCode?: boolean;
}

const fetched = new Map<string, Promise<Homework>>();

/** The pages and their keys, read just as a pupil's device reads them. */
export function pagesOf(
  { app, line }: Teacher,
  { id, title, edition }: GivenSet,
): Promise<Homework> {
  const key = `${line.room} ${id} ${edition}`;
  const pages =
    fetched.get(key) ?? line.readSet(id).then((sgf) => new Homework(app, setFrom(sgf, id, title)));
  fetched.set(key, pages);
  pages.catch(() => fetched.delete(key));
  return pages;
}

/** A code is left out once the class has all that it says. */
export function classTable(
  teacher: Teacher,
  set: GivenSet,
  { pages, keys }: Homework,
): Table<ClassRow> {
  const pupils = pupilsByName(teacher);
  const skipped = Object.fromEntries(keys.map((key) => [key, { outcome: "skipped" as const }]));
  const own = pupils.flatMap((pupil): ClassRow[] => {
    const work = set.work?.[pupil.id];
    const isGiven = work || (set.to?.includes(pupil.id) ?? true);
    return isGiven
      ? [
          {
            label: pupil.name,
            pupil,
            work,
            attempts: { ...(work?.isDone ? skipped : {}), ...work?.attempts },
          },
        ]
      : [];
  });
  const codes = handedIn(teacher.app, set.id).flatMap(
    ({ name, label, attempts: all }): ClassRow[] => {
      const pupil = pupils.find((each) => each.name.toLowerCase() === name.toLowerCase());
      const tried = Object.entries(all).filter(
        ([key, { outcome, wrong }]) =>
          keys.includes(Number(key)) && (outcome !== "skipped" || wrong),
      );
      const attempts = Object.fromEntries(tried);
      const isKnown =
        pupil && newsIn({ attempts }, set.work?.[pupil.id] ?? { attempts: {} }).length === 0;
      return isKnown
        ? []
        : [{ label: teacher.app.words.classes.solve.byCode(label), pupil, attempts, isCode: true }];
    },
  );
  return tableFor(pages, keys, [...own, ...codes]);
}

/** They have failed at their page more than once, or have been at it for long. */
export function isStuck(
  { pupil, work, attempts }: ClassRow,
  { keys }: Homework,
  now: number,
): boolean {
  const key = work && keys[work.page];
  if (!work?.since || work.isDone || !pupil?.isHere || key === undefined) {
    return false;
  }
  const isOpen = (attempts[key]?.outcome ?? "skipped") === "skipped";
  return (
    isOpen && (work.misses >= STUCK_AFTER_MISSES || now - work.since > STUCK_AFTER_MILLISECONDS)
  );
}
