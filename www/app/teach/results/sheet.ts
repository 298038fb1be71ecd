import { resultOf } from "../../sets/outcomes.ts";
import type { App } from "../../shell/app.ts";
import type { Sheet } from "../../widgets/spreadsheet.ts";
import { countOf, rowOf, type Table, wrongAnswerName } from "./table.ts";

export function sheetOf(app: App, table: Table): Sheet {
  const [say, { outcomes }] = [app.words.teach.results, app.words.sets];
  const heads = table.columns.flatMap(({ index }) => [
    say.problem(index + 1),
    say.wrongMoveOf(index + 1),
  ]);
  const rows = table.pupils.map(({ label }, row) => {
    const attempts = rowOf(table, row);
    const cells = table.columns.flatMap(({ page, attempts: all }) => {
      const attempt = all[row];
      return [
        attempt ? outcomes[resultOf(attempt)] : "",
        wrongAnswerName(app, page, attempt?.wrong),
      ];
    });
    return [label, countOf(attempts, "right"), countOf(attempts, "later"), ...cells];
  });
  return [[say.pupil, outcomes.right, outcomes.later, ...heads], ...rows];
}
