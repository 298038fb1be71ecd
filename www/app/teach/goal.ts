// Choosing a problem's goal. The check suggests one, and one tap confirms or changes it.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { commit, coreOf, type ReadonlyGame } from "../../api/game.ts";
import { useOnce } from "../../api/use-once.ts";
import type { Point } from "../../generated/board.js";
import { withGoal, withTap } from "../../generated/exercise.js";
import { button, onText, type Piece, when } from "../../ui/controls.ts";
import { select } from "../../ui/select.ts";
import { descriptionOf, pagesIn } from "../sets/pages.ts";
import type { App } from "../shell/app.ts";
import { checkOf } from "./check.ts";

const GOALS = [
  "capture",
  "save",
  "kill",
  "live",
  "connect",
  "cut",
  "tap",
  "count",
  "none",
] as const;

function takeOver(page: ReadonlyGame, sgf: string): void {
  useOnce(pagesIn(sgf)[0], (changed) => commit(page, (core) => core.takeRoot(coreOf(changed))));
}

export function setGoal(page: ReadonlyGame, goal: string): void {
  const { suggestion } = checkOf(page);
  const stones = suggestion?.goal === goal ? suggestion.stones : [];
  takeOver(page, withGoal(page.toSgf(), goal, Uint16Array.from(stones)));
}

export function togglePointToTap(page: ReadonlyGame, point: Point): void {
  takeOver(page, withTap(page.toSgf(), point));
}

function numberField({ board, words }: App): Piece {
  const onInput = onText((typed) => board.edit((core) => core.setField("number", typed)));
  return html`<label class="field"><span>${words.teach.goal.number}</span>
    <input type="number" step="0.5" .value=${live(board.core.field("number") ?? "")} @input=${onInput}>
  </label>`;
}

/** `onChosen` hears of each choice. */
export function goalChoice(app: App, page: ReadonlyGame, onChosen: () => void): Piece {
  const say = app.words.teach.goal;
  const { suggestion } = checkOf(page);
  const current = descriptionOf(page)?.goal ?? coreOf(page).field("goal");
  const choose = (goal: string): void => {
    setGoal(page, goal);
    onChosen();
  };
  const offer = ({ goal, stones }: NonNullable<typeof suggestion>): Piece => {
    const sentence = say.suggested[goal as keyof typeof say.suggested](
      app.board.name(stones[0] ?? 0),
    );
    return html`<div class="labelled card"><p>${sentence}</p>${button(say.confirm, () => choose(goal), { isPrimary: true })}</div>`;
  };
  const offered = GOALS.map((goal): [string, string] => [goal, say.names[goal]]);
  const isOffered = GOALS.some((goal) => goal === current);
  const other: [string, string] = [current ?? "", current ? say.ofItsOwn : say.notChosen];
  return html`${suggestion && offer(suggestion)}
    <div class="goal">${select(say.title, isOffered ? offered : [other, ...offered], current ?? "", choose)}</div>
    ${when(current === "count", () => numberField(app))}`;
}
