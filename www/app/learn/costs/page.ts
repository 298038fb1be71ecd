// "What costs me most": the worst few weaknesses, and the way to the games that they are found in.

import "../learn.css";
import "./costs.css";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { readFile } from "../../../api/records.ts";
import { useOnce } from "../../../api/use-once.ts";
import { button, type Piece, row, when } from "../../../ui/controls.ts";
import { filePicker } from "../../../ui/file-picker.ts";
import { type OwnMistake, readPractice } from "../../library/progress/practice.ts";
import type { Report } from "../../my-games/importing.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { picture } from "../../widgets/picture.ts";
import { BACK_ICON } from "../../widgets/step-bar.ts";
import { showOpponents } from "../ladder/dialog.ts";
import { levelQuestion } from "../level/question.ts";
import type { Standing } from "../path/standing.ts";
import { standingOf, take } from "../path/steps.ts";
import { batchOf } from "./batch.ts";
import { type Cost, FEWEST_GAMES, recentGames } from "./costs.ts";
import { likelyNames, namesSection } from "./names.ts";
import { batchSentence } from "./news.ts";

const EXAMPLES_SHOWN = 3;

function pictureOf({ sgf, mistake }: OwnMistake): Piece {
  const rows = useOnce(readFile(sgf).games[0], (game) => game.rows());
  return picture(rows, mistake.point ?? undefined);
}

function examples(app: App, { weakness, examples: ids }: Cost): Piece {
  const { mistakes } = readPractice(app.library.progress);
  const shown = ids.slice(0, EXAMPLES_SHOWN).flatMap((id) => mistakes[id] ?? []);
  const example = (own: OwnMistake, index: number): Piece =>
    html`<li><a href="#learn/mistakes/${weakness}/${index + 1}">${guard([own.sgf], () => pictureOf(own))}
      <span class="quiet">${app.words.costs.example(Math.round(own.mistake.loss))}</span></a></li>`;
  return html`<ul class="examples">${shown.map(example)}</ul>`;
}

function costCard(app: App, standing: Standing, cost: Cost): Piece {
  const say = app.words.costs;
  const isWorst = cost === standing.worst;
  const [lesson, problems] = standing.remediesFor(cost.weakness);
  const { title, about } = say.weaknesses[cost.weakness];
  const total = recentGames(standing.practice).length;
  const isLearnt = standing.isDone(lesson);
  return html`<section class="now-card stack" aria-label=${title}>
    <h2>${title}</h2>
    <p>${app.board.join([about, say.cost(Math.round(cost.points), cost.games, total)])}</p>
    <p class="quiet">${say.trends[cost.trend]}</p>
    ${examples(app, cost)}
    ${row([
      button(say.toLesson, () => take(app, lesson), { isPrimary: isWorst && !isLearnt }),
      button(say.toProblems, () => take(app, problems), { isPrimary: isWorst && isLearnt }),
    ])}
  </section>`;
}

function reviewing(app: App, isMain: boolean): Piece {
  const say = app.words.costs;
  const { waiting, progress, hasFailed } = batchOf(app);
  if (progress) {
    return html`<p>${batchSentence(app)}</p>
      <progress aria-label=${batchSentence(app)} max=${progress.total} value=${progress.games + progress.share}></progress>
      <p class="quiet">${say.goesOn}</p>
      ${button(say.stop, () => batchOf(app).stop())}`;
  }
  return when(
    waiting.length > 0,
    () => html`<p>${batchSentence(app)}</p>
      ${when(hasFailed, () => html`<p role="alert">${app.board.engineFailure}</p>`)}
      ${button(say.review(waiting.length), () => batchOf(app).start(), { isPrimary: isMain })}`,
  );
}

export class CostsPage implements Screen {
  readonly name = "learn";
  #report: Report = [];

  constructor(private readonly app: App) {}

  enter(): void {
    void batchOf(this.app).list();
    batchOf(this.app).resume();
    scrollTo(0, 0);
  }

  onLibraryChange(): void {
    void batchOf(this.app).list();
  }

  page(): Piece {
    const { app } = this;
    const say = app.words.costs;
    const standing = standingOf(app);
    const { practice, costs } = standing;
    const { entries, waiting, progress } = batchOf(app);
    const reviewed = recentGames(practice).length;
    const isAsking = !practice.names?.length && likelyNames(practice, entries).length > 0;
    const needsGames = costs.length === 0 && !isAsking;
    const isIdle = needsGames && !progress && waiting.length === 0;
    const verdict =
      reviewed < FEWEST_GAMES ? say.tooFew(reviewed, FEWEST_GAMES) : say.noPattern(reviewed);
    const method = app.board.join([say.method(reviewed), progress && batchSentence(app)]);
    const sources = html`<section class="stack ${needsGames ? "now-card" : ""}" aria-labelledby="own-games">
      <h2 id="own-games">${say.yourGames}</h2>
      ${reviewing(app, needsGames)}
      ${when(isIdle, () => html`<p class="quiet">${say.fromServers}</p>`)}
      ${this.#report.map((sentence) => html`<p role="status">${sentence()}</p>`)}
      ${row([
        filePicker(say.bringIn, isIdle ? "file" : "picker", (files) => this.#add(files)),
        button(app.messages.playComputer, () => showOpponents(app)),
      ])}
    </section>`;
    return html`<div class="costs stack">
      <div class="titled">
        ${button(app.messages.yourPath, () => app.go("learn"), { icon: BACK_ICON })}<h2>${say.title}</h2>
      </div>
      <p class=${costs.length > 0 ? "quiet" : ""} role="status">${costs.length > 0 ? method : verdict}</p>
      ${levelQuestion(app, standing)}
      <div class="columns">
        ${when(costs.length > 0, () => html`<div class="stack">${costs.map((cost) => costCard(app, standing, cost))}</div>`)}
        <div class="stack">${sources}${namesSection(app, isAsking)}</div>
      </div>
    </div>`;
  }

  #add(files: File[]): Promise<void> {
    const { app } = this;
    return app.use(import("../../my-games/importing.ts"), async ({ addFiles }) => {
      this.#report = await addFiles(app, files);
      const batch = batchOf(app);
      await batch.list();
      if (batch.waiting.length > 0) {
        await batch.start();
      }
    });
  }
}
