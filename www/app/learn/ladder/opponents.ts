// The ladder in the app: noting a finished game, and starting the next.

import { opposite } from "../../../api/colors.ts";
import { coreOf, Game } from "../../../api/game.ts";
import type { Color, GameOptions, RulesName } from "../../../api/types.ts";
import { readResult } from "../../../generated/board.js";
import type { PracticeMessages } from "../../../messages/en/practice.ts";
import { type GameDocument, hasFreeHandicap, ownColorOf } from "../../library/document.ts";
import {
  BOARDS,
  changePractice,
  type GameResult,
  readPractice,
  type Terms,
} from "../../library/progress/practice.ts";
import type { App } from "../../shell/app.ts";
import { begunStep } from "../path/begun.ts";
import { isWonBy } from "../path/stages.ts";
import { inOrder, isSame, nextTerms, POINTS_A_STONE } from "./terms.ts";

const CAPTURE_GO = { size: 7, rules: "capture", captureTarget: 1 } as const;
/** A game that is given up sooner, or that a level joins later, says nothing of the players. */
const FEWEST_MOVES = 10;
/** A resignation is taken for a gap of so many points, and a game of Capture Go for a close one. */
const RESIGNED_LEAD = 1.5 * POINTS_A_STONE;
const CAPTURE_LEAD = 1;

/** None unless it is a finished game against one level, on a board of the ladder. */
function resultOf(document: GameDocument): GameResult | undefined {
  const { game, opponent, joinedAt = 0 } = document;
  const { rules, komi, handicap, result } = game.info;
  const [width, height] = game.size;
  const isCapture = rules === "capture";
  const board = BOARDS.find(
    (each) => each === (isCapture ? "capture" : width === height && `${width}`),
  );
  const outcome = readResult(result ?? "");
  const opening = isCapture ? 1 : FEWEST_MOVES;
  const isPlayed = joinedAt < opening && coreOf(game).moveNumber() >= opening;
  if (!opponent || !board || !outcome || outcome.by === "void" || !isPlayed) {
    return undefined;
  }
  const own = ownColorOf(document) ?? "black";
  const gap = isCapture ? CAPTURE_LEAD : outcome.by === "count" ? outcome.margin : RESIGNED_LEAD;
  return {
    board,
    level: Number.parseInt(opponent, 10) || 1,
    handicap: own === "black" || handicap === 0 ? handicap : -handicap,
    lead: outcome.winner === own ? gap : -gap,
    time: Date.now(),
    habits: { rules, komi: komi ?? 0, color: own, freeHandicap: hasFreeHandicap(game) },
  };
}

/** A result that was taken back no longer counts. */
export function noteResult({ library }: App, document: GameDocument): void {
  const result = resultOf(document);
  changePractice(library.progress, ({ games }) => {
    if (result) {
      games[document.id] = { ...result, time: games[document.id]?.time ?? result.time };
    } else {
      delete games[document.id];
    }
  });
}

/** Handicap stones are Black's. With none, the learner keeps the colour of the last game. */
function colorFor({ handicap }: Terms, last?: GameResult): Color {
  const usual = last?.habits?.color ?? "black";
  return handicap === 0 ? usual : handicap > 0 ? "black" : "white";
}

function optionsFor({ board, handicap }: Terms, last?: GameResult): GameOptions {
  if (board === "capture") {
    return CAPTURE_GO;
  }
  const habits = last?.board === "capture" ? undefined : last?.habits;
  return {
    size: Number(board),
    handicap: Math.abs(handicap),
    rules: habits?.rules as RulesName | undefined,
    komi: handicap === last?.handicap ? habits?.komi : undefined,
    freeHandicap: handicap !== 0 && habits?.freeHandicap,
  };
}

/** The rules, the komi and the colour are those of the `last` game, as far as the terms allow. */
export function startOnTerms(
  app: App,
  terms: Terms,
  last = inOrder(readPractice(app.library.progress).games).at(-1),
): void {
  app.prefer({ level: terms.level });
  const computer = opposite(colorFor(terms, last));
  app.startGame(new Game(optionsFor(terms, last)), `${terms.level} ${computer}`);
}

export interface Suggestion {
  sentence(): string;
  /** None where the same terms are right again. */
  next?: { label(): string; start(): void };
}

export function suggestionAfter(app: App, document: GameDocument): Suggestion | undefined {
  const result = resultOf(document);
  if (!result) {
    return undefined;
  }
  const say = (): PracticeMessages["ladder"] => app.words.practice.ladder;
  const { games, steps } = readPractice(app.library.progress);
  const step = begunStep(app.library.tab);
  if (step && isWonBy(step, result) && steps[step.id] !== "cheered") {
    const next = { label: () => say().toPath, start: () => app.go("learn") };
    return { sentence: () => say().endsStep, next };
  }
  const earlier = inOrder(games).filter(({ time }) => time < (games[document.id] ?? result).time);
  const terms = nextTerms(result, earlier);
  const color = colorFor(terms, result);
  const advice = (): string => {
    const kind = terms.board === result.board ? "shouldBeEven" : "movingOn";
    const told = say().terms(terms, result.handicap !== 0);
    return isSame(terms, result) ? say().sameAgain : say()[kind](told);
  };
  const next = { label: () => say().nextGame, start: () => startOnTerms(app, terms, result) };
  return {
    sentence: () =>
      app.board.join([
        advice(),
        color !== result.habits?.color && say().takes(app.board.messages.side[color]),
      ]),
    next: isSame(terms, result) ? undefined : next,
  };
}
