import { html, type TemplateResult } from "lit-html";
import { styleMap } from "lit-html/directives/style-map.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import type { ReadonlyGame } from "../../../api/game.ts";
import { moveName } from "../../../api/points.ts";
import { figureOf, measure } from "../../../figure/figure.ts";
import { BLACK_AND_WHITE } from "../../../figure/looks.ts";
import { figureSvg } from "../../../figure/svg.ts";
import type { Core, LineMove } from "../../../generated/board.js";
import { type Piece, when } from "../../../ui/controls.ts";
import type { GameDocument } from "../../library/document.ts";
import {
  descriptionOf,
  goToFace,
  isAnsweredByMoves,
  isProblem,
  rightLines,
  solutionOf,
  withCopyOf,
  withSolvedCopyOf,
} from "../../sets/pages.ts";
import { answerInWords, askedOf, questionOf, usualQuestion } from "../../sets/wording.ts";
import type { App } from "../../shell/app.ts";

/** In millimetres. At this distance between two lines, a two-digit move number has about 8 pt. */
const NUMBERED_CELL = 5.2;
const LARGEST_CELL = 9;
/** Two questions fit across a page, and three down the shorter of A4 and Letter. */
const QUESTION_SIDE = 64;
const PLAIN_CELL = 4;
/** Further right lines of one problem are given in words. */
const MOST_FIGURES = 6;

function figure(app: App, core: Core, label: string, words: string, side: number): TemplateResult {
  const numberedMoves = core.moveNumber();
  const drawn = figureOf(
    core,
    { numberedMoves, hasCoordinates: true, crop: "" },
    app.board.messages,
  );
  const { width, boardHeight } = measure(drawn, 100);
  const hasText = drawn.scene.spots.some(({ kind }) => kind === "text");
  const fitting = Math.min((100 * side) / Math.max(width, boardHeight), LARGEST_CELL);
  const cell = Math.max(fitting, hasText ? NUMBERED_CELL : PLAIN_CELL);
  return html`<figure style=${styleMap({ "--width": `${(cell * width) / 100}mm` })}>
    ${unsafeHTML(figureSvg(drawn, BLACK_AND_WHITE, label))}
    <figcaption><b>${label}</b> <span>${words}</span></figcaption>
  </figure>`;
}

function question(app: App, page: ReadonlyGame, core: Core, number: number): TemplateResult {
  goToFace(core);
  // The course's own words speak of tapping, which paper does not offer.
  const asked =
    (core.goal()?.startsWith("tap-") && usualQuestion(app, page)) || questionOf(app, page);
  const words = isProblem(page) ? askedOf(app, core, asked) : core.caption();
  return figure(app, core, `${number}.`, words, QUESTION_SIDE);
}

function answers(app: App, page: ReadonlyGame, core: Core, number: number): Piece[] {
  const written = core.field("notes") ?? "";
  const inWords = (words: string): Piece =>
    html`<p class="in-words"><b>${number}.</b> <span>${words}</span></p>`;
  if (!isProblem(page) || !isAnsweredByMoves(core)) {
    const words = [answerInWords(app, page), written].filter(Boolean).join("\n");
    return words ? [inWords(words)] : [];
  }
  const marked = rightLines(core.answerLines());
  const lines = marked.length > 0 ? marked : [solutionOf(core)];
  const figures = lines.slice(0, MOST_FIGURES).map((line, index) => {
    core.goToNode(line.at(-1)?.node ?? 0);
    const letter = lines.length > 1 ? String.fromCharCode("a".charCodeAt(0) + index) : "";
    const chosen = descriptionOf(page)?.letters.find(({ point }) => point === line[0]?.point);
    const words = new Set([chosen?.text, core.remarks(), index === 0 ? written : ""]);
    return figure(app, core, `${number}${letter}.`, [...words].filter(Boolean).join("\n"), 0);
  });
  const spell = (line: LineMove[]): string =>
    line.map(({ point }) => moveName(point, page.size[1])).join(" ");
  const rest = lines.slice(MOST_FIGURES).map(spell);
  return rest.length > 0 ? [...figures, inWords(app.words.teach.print.alsoRight(rest))] : figures;
}

export function paper(app: App, set: GameDocument, hasAnswers: boolean): TemplateResult {
  const say = app.words.teach.print;
  const title = set.name || say.usualTitle;
  const questions = set.games.map((page, index) =>
    withCopyOf(page, (copy) => question(app, page, copy, index + 1)),
  );
  const allAnswers = (hasAnswers ? set.games : []).flatMap((page, index) =>
    withSolvedCopyOf(page, (copy) => answers(app, page, copy, index + 1)),
  );
  return html`<div class="paper">
    <section class="questions">
      <div class="labelled"><h2>${title}</h2><p class="pupil">${say.name}</p></div>
      ${questions}
    </section>
    ${when(allAnswers.length > 0, () => html`<section class="printed-answers"><h2>${title} · ${say.answers}</h2>${allAnswers}</section>`)}
  </div>`;
}
