import { html } from "lit-html";
import type { Piece } from "../../../ui/controls.ts";
import type { Attempt } from "../../library/progress/attempts.ts";
import { RESULT_SIGNS, type Result, resultOf } from "../../sets/outcomes.ts";
import { pagePicture } from "../../sets/picture.ts";
import type { App } from "../../shell/app.ts";
import { type Column, countOf, type Row, rowOf, type Table, wrongAnswerName } from "./table.ts";

interface Parts<Pupil> {
  showProblem(index: number): void;
  /** What stands at the end of a row, on the screen alone. */
  aside(pupil: Pupil): Piece;
  /** What an empty cell means. */
  aboutGaps: string;
  /** The page that a pupil is working on. */
  pageOf?(pupil: Pupil): number | undefined;
}

function cell(app: App, { page }: Column, attempt: Attempt | undefined, isCurrent: boolean): Piece {
  if (!attempt) {
    return html`<td aria-current=${isCurrent}></td>`;
  }
  const outcome = resultOf(attempt);
  const words = app.words.sets.outcomes[outcome];
  return html`<td class=${outcome} title=${words} aria-current=${isCurrent}>
    <span class="outcome ${outcome}" role="img" aria-label=${words}>${RESULT_SIGNS[outcome]}</span>
    <small>${wrongAnswerName(app, page, attempt.wrong)}</small>
  </td>`;
}

export function grid<Pupil extends Row>(
  app: App,
  table: Table<Pupil>,
  { showProblem, aside, aboutGaps, pageOf }: Parts<Pupil>,
): Piece {
  const [say, { outcomes }] = [app.words.teach.results, app.words.sets];
  const { pupils, columns } = table;
  const head = ({ index, page }: Column): Piece =>
    html`<th scope="col"><button type="button" class="tile" aria-label=${say.problem(index + 1)} @click=${() => showProblem(index)}
      >${pagePicture(app, page)}${index + 1}</button></th>`;
  const line = (pupil: Pupil, row: number): Piece => {
    const attempts = rowOf(table, row);
    return html`<tr>
      <th scope="row"><bdi>${pupil.label}</bdi></th>
      ${columns.map((column, index) => cell(app, column, attempts[index], pageOf?.(pupil) === column.index))}
      <td>${countOf(attempts, "right")}</td><td class="unprinted">${aside(pupil)}</td>
    </tr>`;
  };
  const hasGaps = columns.some(({ attempts }) => attempts.includes(undefined));
  const hasWrong = columns.some(({ attempts }) => attempts.some((each) => each?.wrong));
  const notes = [hasWrong && say.aboutWrongMoves, hasGaps && aboutGaps].filter(Boolean);
  const legend = (Object.keys(RESULT_SIGNS) as Result[]).map(
    (outcome) =>
      html`<span><span class="outcome ${outcome}">${RESULT_SIGNS[outcome]}</span> ${outcomes[outcome]}</span>`,
  );
  return html`<div class="grid" tabindex="0" role="region" aria-label=${say.title}><table>
      <thead><tr><th scope="col">${say.pupil}</th>${columns.map(head)}<th scope="col">${RESULT_SIGNS.right}</th><td class="unprinted"></td></tr></thead>
      <tbody>${pupils.map(line)}</tbody>
      <tfoot><tr><th scope="row">${outcomes.right}</th>${columns.map(({ attempts }) => html`<td>${countOf(attempts, "right")}</td>`)}</tr></tfoot>
    </table></div>
    <p class="legend">${legend}${notes.map((note) => html`<span>${note}</span>`)}</p>`;
}
