import { resultOf } from "../../sets/outcomes.ts";
import type { App } from "../../shell/app.ts";
import { countOf, rowOf, type Table, wrongAnswerName } from "./table.ts";

/** Without it, Excel reads the file in the computer's own encoding. */
const BYTE_ORDER_MARK = "\uFEFF";
/** Spreadsheets take these for the start of a formula, in full width too. */
const FORMULA_START = /^\s*[=+\-@＝＋－＠]/;

function field(value: string | number): string {
  const text = FORMULA_START.test(String(value)) ? `'${value}` : String(value);
  return `"${text.replaceAll('"', '""')}"`;
}

export function csvOf(app: App, table: Table): Blob {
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
  const lines = [[say.pupil, outcomes.right, outcomes.later, ...heads], ...rows];
  const text = lines.map((line) => `${line.map(field).join(",")}\r\n`).join("");
  return new Blob([BYTE_ORDER_MARK, text], { type: "text/csv;charset=utf-8" });
}
