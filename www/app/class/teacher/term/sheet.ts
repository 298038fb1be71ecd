import type { App } from "../../../shell/app.ts";
import { byName } from "../../../widgets/by-name.ts";
import type { Sheet } from "../../../widgets/spreadsheet.ts";
import type { Term } from "../../protocol.ts";
import { dateOf, mondaysOf } from "../../weeks.ts";

/** Five columns for each week. They hold numbers, so that they can be added up. */
export function termSheet(app: App, term: Term): Sheet {
  const say = app.words.classes.term.columns;
  const mondays = mondaysOf(term);
  const heads = mondays.flatMap((monday) => {
    const date = dateOf(monday).toISOString().slice(0, "yyyy-mm-dd".length);
    return [say.came, say.solved, say.games, say.wins, say.step].map((head) => `${date} ${head}`);
  });
  const rows = byName(app, term.pupils).map(({ name, step, weeks }) => {
    const cells = mondays.flatMap((monday) => {
      const week = weeks[monday];
      return week
        ? [Number(week.came), week.solved, week.games, week.wins, week.step]
        : [0, 0, 0, 0, ""];
    });
    return [name, step, ...cells];
  });
  return [[app.words.teach.results.pupil, say.stepNow, ...heads], ...rows];
}
