// "Why did I lose?": the lead through a game, and the moves that cost most.

import "./why.css";
import { html } from "lit-html";
import { LARGEST_WHOLE } from "../../../api/check.ts";
import { COLORS, opposite } from "../../../api/colors.ts";
import type { Mistake } from "../../../api/engine/index.ts";
import { adopt, coreOf, type ReadonlyGame } from "../../../api/game.ts";
import type { Color } from "../../../api/types.ts";
import { useOnce } from "../../../api/use-once.ts";
import { isMissedChance } from "../../../element/host.ts";
import { button, labelledChoice, type Piece, row, when } from "../../../ui/controls.ts";
import { dayOf } from "../../learn/practice/schedule.ts";
import { type GameDocument, ownColorOf, winnerOf } from "../../library/document.ts";
import { fingerprint } from "../../library/fingerprint.ts";
import { storedMistake } from "../../library/mistake.ts";
import {
  changePractice,
  latestMistakes,
  type OwnMistake,
} from "../../library/progress/practice.ts";
import type { App } from "../../shell/app.ts";
import type { Screen, ScreenOpener } from "../../shell/screen.ts";
import { picture } from "../../widgets/picture.ts";
import { allowPresenting, presentingLooks } from "../../widgets/presentation.ts";
import { Study } from "../mistakes/study.ts";
import { mistakeSentence, nameOrPass, pointsLost } from "../mistakes/words.ts";
import { Analysis } from "./analysis.ts";
import { graph } from "./graph.ts";
import { LineController, type Subject } from "./overview.ts";

const PASS = -1;

class WhyScreen implements Screen, Subject {
  readonly name = "review";
  readonly looks = presentingLooks;
  readonly analysis: Analysis;
  side: Color;
  readonly moves: number;
  /** The line that is explained, as a game of its own to take pictures and positions from. */
  readonly #line: ReadonlyGame;
  /** The board after each mistake that is shown. */
  readonly #pictures = new Map<Mistake, string[]>();
  #study: { controller: Study; game: ReadonlyGame } | undefined;
  #isSaved = false;
  readonly #isVariation: boolean;

  constructor(
    private readonly app: App,
    readonly document: GameDocument,
  ) {
    this.#line = adopt(coreOf(document.game).wholeLine());
    this.#line.goTo(LARGEST_WHOLE);
    this.moves = this.#line.moveNumber;
    const played = useOnce(adopt(coreOf(document.game).asPlayed()), (game) => game.toSgf());
    this.#isVariation = played !== this.#line.toSgf();
    this.side = ownColorOf(document) ?? opposite(winnerOf(document.game) ?? "white");
    this.analysis = new Analysis(app, document);
  }

  enter(signal: AbortSignal): void {
    allowPresenting(this.app, signal);
    this.analysis.start(() => {
      this.#takePictures();
      this.#keepForPractice();
    });
    this.#showOverview();
    // An empty board would say nothing while the review is made.
    if (this.document.game.moveNumber === 0) {
      this.#seek(this.moves);
    }
  }

  #takePictures(): void {
    for (const mistake of COLORS.flatMap((color) => this.analysis.mistakesOf(color))) {
      this.#line.goTo(mistake.moveNumber);
      this.#pictures.set(mistake, this.#line.rows());
    }
  }

  /** Only the learner's own moves, so only from a game in which they had one colour. */
  #keepForPractice(): void {
    const own = ownColorOf(this.document);
    const found = dayOf(new Date());
    const kept = (own ? this.analysis.mistakesOf(own) : []).map((mistake): [string, OwnMistake] => {
      this.#line.goTo(mistake.moveNumber - 1);
      const sgf = useOnce(adopt(coreOf(this.#line).playOn()), (game) => game.toSgf());
      return [`own-${fingerprint(sgf)}`, { sgf, mistake: storedMistake(mistake), found }];
    });
    changePractice(this.app.library.progress, (practice) => {
      practice.mistakes = latestMistakes({ ...Object.fromEntries(kept), ...practice.mistakes });
    });
  }

  #showOverview(): void {
    this.app.show(this.document.game, new LineController(this.app, this));
    this.#dropStudy();
  }

  leave(): void {
    this.app.board.show(undefined);
    this.#dropStudy();
    this.#line.dispose();
  }

  slots(): Piece {
    const { app, analysis, moves } = this;
    const mistakes = analysis.mistakesOf(this.side);
    const here = this.#study?.controller.mistake.moveNumber ?? app.board.view.moveNumber;
    const seek = (moveNumber: number): void => this.#seek(moveNumber);
    return html`<div slot="controls" class="stack">
      ${when(this.#isVariation, () => html`<p class="caution">${app.words.why.variation}</p>`)}
      ${when(mistakes.length > 0, () => html`<div class="mistakes">${mistakes.map((each) => this.#card(each))}</div>`)}
      ${when(moves > 0 && !analysis.isTooLong && !app.board.view.captureTarget, () => graph(app, { leads: analysis.leads, moves, here, mistakes, seek }))}
      ${analysis.work?.result ? this.#closingControls() : this.#waitingControls()}
    </div>`;
  }

  #seek(moveNumber: number): void {
    if (this.#study) {
      this.#showOverview();
    }
    this.app.board.navigate((core) => core.seekMove(moveNumber));
  }

  #dropStudy(): void {
    this.#study?.game.dispose();
    this.#study = undefined;
  }

  #startStudy(mistake: Mistake): void {
    const next = this.analysis
      .mistakesOf(this.side)
      .find((each) => each.moveNumber > mistake.moveNumber);
    const onward = (isPrimary: boolean): Piece =>
      next &&
      button(this.app.words.why.nextMistake, () => this.#startStudy(next), {
        isPrimary,
      });
    const controller = new Study(this.app, mistake, { onward });
    this.#line.goTo(mistake.moveNumber - 1);
    const game = adopt(coreOf(this.#line).playOn());
    this.app.show(game, controller);
    this.#dropStudy();
    this.#study = { controller, game };
  }

  #card(mistake: Mistake): Piece {
    const say = this.app.words.why;
    const loss = pointsLost(this.app, mistake);
    return html`<button
      type="button" aria-current=${this.#study?.controller.mistake === mistake}
      @click=${() => this.#startStudy(mistake)}
    >${picture(this.#pictures.get(mistake) ?? [], mistake.point)}<b>${say.move(mistake.moveNumber)}</b>
      <small>${loss && say.cost(loss)}</small></button>`;
  }

  #waitingControls(): Piece {
    const { app } = this;
    const { work, isTooLong } = this.analysis;
    const say = app.words.why;
    const retry = button(app.board.messages.button.tryAgain, () => app.refresh(), {
      isPrimary: true,
    });
    return html`${when(work?.isRunning, () => html`<progress aria-label=${say.working} value=${work?.progress ?? 0}></progress>`)}
      ${row([
        when(work?.hasFailed && !isTooLong, () => retry),
        button(work?.isRunning ? say.cancel : say.back, () => this.#goBack()),
      ])}`;
  }

  #closingControls(): Piece {
    const { app } = this;
    const say = app.words.why;
    const sides = COLORS.map((color) =>
      button(app.board.messages.side[color], () => this.#showSide(color), {
        isPressed: color === this.side,
      }),
    );
    const canSave = this.analysis.mistakesOf(this.side).length > 0 && !this.#isSaved;
    return html`${when(!ownColorOf(this.document), () => labelledChoice(say.whose, sides))}
      ${row([
        button(say.back, () => this.#goBack()),
        button(say.save, () => this.#save(), { isDisabled: !canSave }),
      ])}
      <p class="quiet" role="status">${this.#isSaved ? say.saved : ""}</p>
      ${when(ownColorOf(this.document), () => this.#wayOn())}`;
  }

  #wayOn(): Piece {
    const { app } = this;
    const say = app.words.practice;
    const hasMistakes = this.analysis.mistakesOf(this.side).length > 0;
    return html`<p class="quiet">${hasMistakes ? say.willComeBack : ""} <a href="#learn/practice">${say.title}</a></p>`;
  }

  #showSide(side: Color): void {
    [this.side, this.#isSaved] = [side, false];
    this.#showOverview();
  }

  /** One's own game goes on in Play, where the next one starts too. */
  #goBack(): void {
    const isPlayedHere = ownColorOf(this.document) !== undefined;
    this.app.go(isPlayedHere ? "play" : "review");
  }

  /** Each mistake gets its sentence and its proof, and the better move becomes a variation. */
  #save(): void {
    const { app } = this;
    this.#isSaved = true;
    this.#showOverview();
    app.board.edit((core) => {
      for (const mistake of this.analysis.mistakesOf(this.side)) {
        const { moveNumber, point, better, proof } = mistake;
        const add = (moves: (number | undefined)[], remark: string): void =>
          core.addLineAfter(
            moveNumber - 1,
            Int32Array.from(moves, (move) => move ?? PASS),
            remark,
          );
        // The record gets no triangles, so the stones that the sentence speaks of are named.
        const stones = mistake.marked.map((each) => app.board.name(each)).join(" ");
        const isMissed = isMissedChance(mistake);
        add(
          isMissed || proof.length === 0 ? [point] : proof,
          app.board.join([mistakeSentence(app, mistake), stones && `(${stones})`]),
        );
        add(isMissed ? proof : [better], app.words.why.better(nameOrPass(app, better)));
      }
    });
  }
}

export const open: ScreenOpener = async (app) => {
  const document = await app.library.get("game");
  document.screen = "review";
  return new WhyScreen(app, document);
};
