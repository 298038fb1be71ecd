// The ladder in the app: noting a finished game, and starting the next.

import { coreOf, Game } from "../../../api/game.ts";
import { readResult } from "../../../generated/board.js";
import type { PracticeMessages } from "../../../messages/en/practice.ts";
import { type GameDocument, ownColorOf } from "../../library/document.ts";
import {
  BOARDS,
  changePractice,
  type GameResult,
  readPractice,
  type Terms,
} from "../../library/progress/practice.ts";
import type { App } from "../../shell/app.ts";
import { FIRST_TERMS, isSame, nextTerms, POINTS_A_STONE } from "./ladder.ts";

const CAPTURE_GO = { size: 7, rules: "capture", captureTarget: 1 } as const;
/** A game that is given up sooner, or that a level joins later, says nothing of the players. */
const FEWEST_MOVES = 10;
/** A resignation is taken for a gap of so many points, and a game of Capture Go for a close one. */
const RESIGNED_LEAD = 1.5 * POINTS_A_STONE;
const CAPTURE_LEAD = 1;

/** None unless it is a finished game against one level, on a board of the ladder. */
function resultOf(document: GameDocument): GameResult | undefined {
  const { game, opponent, joinedAt = 0 } = document;
  const { rules, handicap, result } = game.info;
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
  const own = ownColorOf(document);
  const gap = isCapture ? CAPTURE_LEAD : outcome.by === "count" ? outcome.margin : RESIGNED_LEAD;
  return {
    board,
    level: Number.parseInt(opponent, 10) || 1,
    handicap: own === "black" || handicap === 0 ? handicap : -handicap,
    lead: outcome.winner === own ? gap : -gap,
    time: Date.now(),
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

function inOrder(games: GameResult[]): GameResult[] {
  return games.sort((a, b) => a.time - b.time);
}

/** What to play after the latest game, or with none, the foot of the ladder. */
export function nextOnLadder({ library }: App): Terms {
  const history = inOrder(Object.values(readPractice(library.progress).games));
  const latest = history.pop();
  return latest ? nextTerms(latest, history) : FIRST_TERMS;
}

export function startOnTerms(app: App, { board, level, handicap }: Terms): void {
  const options =
    board === "capture" ? CAPTURE_GO : { size: Number(board), handicap: Math.abs(handicap) };
  app.prefer({ level });
  app.startGame(new Game(options), `${level} ${handicap < 0 ? "black" : "white"}`);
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
  const { [document.id]: kept, ...others } = readPractice(app.library.progress).games;
  const earlier = Object.values(others).filter(({ time }) => time < (kept ?? result).time);
  const terms = nextTerms(result, inOrder(earlier));
  if (isSame(terms, result)) {
    return { sentence: () => say().sameAgain };
  }
  const kind = terms.board === result.board ? "shouldBeEven" : "movingOn";
  return {
    sentence: () => say()[kind](say().terms(terms)),
    next: { label: () => say().nextGame, start: () => startOnTerms(app, terms) },
  };
}
