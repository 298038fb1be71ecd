// The buttons of a review's analysis.

import { html } from "lit-html";
import { COLORS } from "../../api/colors.ts";
import type { Mistake, Point } from "../../api/engine/index.ts";
import { adopt } from "../../api/game.ts";
import { button, choice, type Piece, row, when } from "../../ui/controls.ts";
import type { Board } from "../board.ts";
import { nameOrPass, reviewWords } from "../causes.ts";
import { coreFrom } from "../live/table.ts";
import { bothLines, isPreviewed } from "../preview.ts";
import { Study } from "./study.ts";
import type { Topic } from "./topic.ts";

const MAIN = { isPrimary: true };

/** The story, the mistakes and the move that was well played, or the work's progress. */
export function moments(board: Board, topic: Topic): Piece {
  const say = reviewWords(board);
  const { review, side, comparison } = topic;
  if (!review.result || !topic.hasGame) {
    const progress = html`<progress aria-label=${say.working} value=${review.work?.progress ?? 0}></progress>`;
    return when(review.work?.isRunning, () => html`<div class="moments">${progress}</div>`);
  }
  const chip = (moment: Mistake, name: string): Piece =>
    button(`${moment.moveNumber} · ${name}`, () => topic.show(moment), {
      isPressed: moment === comparison,
    });
  const good = review.wellPlayedBy(side);
  return html`<div class="moments" part="moments" role="group" aria-label=${say.moments}>
    ${button(say.story, () => topic.tellStory(), { isPressed: topic.isStory })}
    ${review.mistakesOf(side).map((each) => chip(each, each.cause ? say.topics[each.cause] : say.mistake))}
    ${good && chip(good, say.good)}
  </div>`;
}

function storyButtons(board: Board, topic: Topic): Piece {
  const say = reviewWords(board);
  const worst = topic.review.worstOf(topic.side);
  const sides = COLORS.map((color) =>
    button(board.messages.side[color], () => topic.tellStory(color), {
      isPressed: color === topic.side,
    }),
  );
  return row([
    worst && button(say.seeMove(worst.moveNumber), () => topic.show(worst), MAIN),
    when(!topic.options.side, () => choice(say.whose, sides)),
  ]);
}

/** About the move whose line is on show, or else about the last move and the best answer. */
function whatIfButtons(board: Board, topic: Topic): Piece {
  const say = reviewWords(board);
  const { lastMove, turn } = board.view;
  const choices = topic.candidates.choices();
  const chosen = choices.find(({ line }) => isPreviewed(board, line));
  const play = (label: string, move = chosen): Piece =>
    button(label, () => move && board.useTool("review", move.point), { isDisabled: !move });
  const ask = (point: Point | undefined, stepsBack: 0 | 1): Piece =>
    button(say.ask(nameOrPass(board, point)), () => topic.ask(point, stepsBack));
  if (chosen) {
    return row([ask(chosen.point, 0), play(say.play(nameOrPass(board, chosen.point)))]);
  }
  const wasChoice = lastMove && !lastMove.brokenRule && lastMove.color !== turn;
  return row([wasChoice ? ask(lastMove.point, 1) : undefined, play(say.answer(turn), choices[0])]);
}

function study(board: Board, topic: Topic, mistake: Mistake): void {
  const mistakes = topic.review.mistakesOf(mistake.color);
  const next = mistakes.find(({ moveNumber }) => moveNumber > mistake.moveNumber);
  const goOn = (to: Mistake): void => {
    board.endTrial();
    topic.show(to);
  };
  const onward = (isRight: boolean): Piece =>
    isRight && next
      ? button(reviewWords(board).nextMistake, () => goOn(next), MAIN)
      : button(reviewWords(board).back, () => goOn(mistake), { isPrimary: isRight });
  const copy = adopt(coreFrom(board.game.toSgf()));
  board.startTrial(copy, new Study(board, mistake, { onward }));
}

export function buttons(board: Board, topic: Topic): Piece {
  const { verdict, mistake, comparison } = topic;
  const { tryAgain } = board.messages.button;
  const lines = comparison ? bothLines(board, comparison) : [];
  if (topic.isStory) {
    return storyButtons(board, topic);
  }
  if (topic.hasFailed && !verdict) {
    return row([button(tryAgain, () => topic.retry(), MAIN)]);
  }
  if (topic.question) {
    return row([button(reviewWords(board).back, () => topic.leaveQuestion(), MAIN), ...lines]);
  }
  if (verdict) {
    return row([mistake && button(tryAgain, () => study(board, topic, mistake), MAIN), ...lines]);
  }
  return when(!board.view.count, () => whatIfButtons(board, topic));
}
