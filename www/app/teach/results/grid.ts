import { html } from "lit-html";
import { BIN_ICON, button, type Piece, when } from "../../../ui/controls.ts";
import type { Attempt } from "../../library/progress/attempts.ts";
import type { HandIn } from "../../sets/hand-in.ts";
import { RESULT_SIGNS, type Result, resultOf } from "../../sets/outcomes.ts";
import { pagePicture } from "../../sets/picture.ts";
import type { App } from "../../shell/app.ts";
import { type Column, countOf, rowOf, type Table, wrongAnswerName } from "./table.ts";

interface Actions {
  showProblem(index: number): void;
  remove(pupil: HandIn): void;
}

function cell(app: App, { page }: Column, attempt: Attempt): Piece {
  const outcome = resultOf(attempt);
  const words = app.words.sets.outcomes[outcome];
  return html`<td class=${outcome} title=${words}>
    <span class="outcome ${outcome}" role="img" aria-label=${words}>${RESULT_SIGNS[outcome]}</span>
    <small>${wrongAnswerName(app, page, attempt.wrong)}</small>
  </td>`;
}

export function grid(app: App, table: Table, { showProblem, remove }: Actions): Piece {
  const [say, { outcomes }] = [app.words.teach.results, app.words.sets];
  const { pupils, columns } = table;
  const head = ({ index, page }: Column): Piece =>
    html`<th scope="col"><button type="button" class="tile" aria-label=${say.problem(index + 1)} @click=${() => showProblem(index)}
      >${pagePicture(app, page)}${index + 1}</button></th>`;
  const line = (pupil: Table["pupils"][number], row: number): Piece => {
    const attempts = rowOf(table, row);
    const removal = button(say.remove(pupil.label), () => remove(pupil), {
      icon: BIN_ICON,
    });
    return html`<tr>
      <th scope="row"><bdi>${pupil.label}</bdi></th>
      ${columns.map((column, index) => (attempts[index] ? cell(app, column, attempts[index]) : html`<td></td>`))}
      <td>${countOf(attempts, "right")}</td><td class="unprinted">${removal}</td>
    </tr>`;
  };
  const hasGaps = columns.some(({ attempts }) => attempts.includes(undefined));
  const legend = (Object.keys(RESULT_SIGNS) as Result[]).map(
    (outcome) =>
      html`<span><span class="outcome ${outcome}">${RESULT_SIGNS[outcome]}</span> ${outcomes[outcome]}</span>`,
  );
  return html`<div class="grid" tabindex="0" role="region" aria-label=${say.title}><table>
      <thead><tr><th scope="col">${say.pupil}</th>${columns.map(head)}<th scope="col">${RESULT_SIGNS.right}</th><td class="unprinted"></td></tr></thead>
      <tbody>${pupils.map(line)}</tbody>
      <tfoot><tr><th scope="row">${outcomes.right}</th>${columns.map(({ attempts }) => html`<td>${countOf(attempts, "right")}</td>`)}</tr></tfoot>
    </table></div>
    <p class="legend">${legend}<span>${say.aboutWrongMoves}</span>${when(hasGaps, () => html`<span>${say.aboutGaps}</span>`)}</p>`;
}
