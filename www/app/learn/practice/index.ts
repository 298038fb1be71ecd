// The runs of practice: the day's, a round of one theme, and the learner's own mistakes of one kind.

import * as v from "valibot";
import { loadReviewWords } from "../../../element/host.ts";
import { changePractice, readPractice } from "../../library/progress/practice.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { costsOf } from "../costs/costs.ts";
import { problems } from "../path/stages.ts";
import { arrive } from "../path/steps.ts";
import { goingTo } from "../run.ts";
import { readVisit, writeVisit } from "../visit.ts";
import { dayOf } from "./cards.ts";
import { listedAs, loadProblem, themeTitle } from "./problems.ts";
import { type Item, isExample, Practising } from "./run.ts";
import { planRound, todayOf } from "./schedule.ts";
import type { Theme } from "./themes.ts";

const Visit = v.object({
  ids: v.array(v.string()),
  /** For each that has been met, whether it was right at once. */
  done: v.record(v.string(), v.boolean()),
  index: v.number(),
});

async function itemsOf(app: App, ids: string[]): Promise<Item[]> {
  const { mistakes } = readPractice(app.library.progress);
  const items = ids.flatMap((id): (Item | Promise<Item>)[] => {
    const [own, listed] = [mistakes[id], listedAs(id)];
    return own ? [{ id, ...own }] : listed ? [loadProblem(listed)] : [];
  });
  return Promise.all(items);
}

export async function today(app: App): Promise<Screen> {
  const { progress } = app.library;
  const { ids } = changePractice(progress, (practice) => {
    practice.today = todayOf(practice, dayOf(new Date()));
  }).today;
  const [items] = await Promise.all([itemsOf(app, ids), loadReviewWords(app.board)]);
  const done = (): Record<string, boolean> => readPractice(progress).today.done;
  const open = items.findIndex(({ id }) => !(id in done()));
  if (items.length === 0) {
    return goingTo("#learn");
  }
  return new Practising(app, {
    title: () => app.words.practice.today,
    items,
    first: Math.max(open, 0),
    done,
    end: () => app.go("learn"),
  });
}

export async function round(app: App, theme: Theme): Promise<Screen> {
  const planned = (): string[] => planRound(readPractice(app.library.progress), theme);
  const visit = readVisit(Visit) ?? { ids: planned(), done: {}, index: 0 };
  const items = await itemsOf(app, visit.ids);
  const asked = items.filter((item) => !isExample(item));
  return new Practising(app, {
    title: () => themeTitle(app, theme),
    items,
    first: visit.index,
    done: () => visit.done,
    onPage: (index) => writeVisit(Object.assign(visit, { index })),
    onTry(id, isRight) {
      visit.done[id] = isRight;
      writeVisit(visit);
    },
    end() {
      const right = asked.filter(({ id }) => visit.done[id]).length;
      arrive(app, { left: problems(theme), score: { right, total: asked.length } });
    },
  });
}

/** `path` is a weakness, and perhaps the number of the example to begin with, as in `cutting/2`. */
export async function ownMistakes(app: App, path: string): Promise<Screen> {
  const [name, number = "1"] = path.split("/");
  const costs = costsOf(readPractice(app.library.progress));
  const cost = costs.find(({ weakness }) => weakness === name);
  const [items] = await Promise.all([
    itemsOf(app, cost?.examples ?? []),
    loadReviewWords(app.board),
  ]);
  if (!cost || !items[Number(number) - 1]) {
    return goingTo("#learn/mistakes");
  }
  const done: Record<string, boolean> = {};
  return new Practising(app, {
    title: () => app.words.costs.weaknesses[cost.weakness].title,
    items,
    first: Number(number) - 1,
    done: () => done,
    onPage: (index) => history.replaceState(null, "", `#learn/mistakes/${name}/${index + 1}`),
    onTry: (id, isRight) => Object.assign(done, { [id]: isRight }),
    end: () => app.go("learn/mistakes"),
    list: { label: () => app.words.costs.title, address: "learn/mistakes" },
  });
}
