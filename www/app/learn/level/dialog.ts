// The learner's level: found by a few problems, or chosen.

import { html } from "lit-html";
import { button } from "../../../ui/controls.ts";
import { select } from "../../../ui/select.ts";
import {
  answersIn,
  changePractice,
  FIRST_LEVEL,
  readPractice,
} from "../../library/progress/practice.ts";
import type { App } from "../../shell/app.ts";
import { arrive } from "../path/steps.ts";
import { LAST_LEVEL } from "../practice/cards.ts";
import { QUESTIONS, startAt } from "./placement.ts";

const LEVELS = Array.from(
  { length: FIRST_LEVEL - LAST_LEVEL + 1 },
  (_, step) => FIRST_LEVEL - step,
);

export function showLevel(app: App): void {
  const { progress } = app.library;
  const present = Math.round(readPractice(progress).level);
  let chosen = present;
  const choose = (level: number): void => {
    chosen = level;
    app.update();
  };
  const keep = (): void => {
    changePractice(progress, (practice) => startAt(practice, chosen, Date.now()));
    app.showDialog(undefined);
    arrive(app, { isPlaced: true });
  };
  const find = (): void => {
    app.showDialog(undefined);
    app.go("learn/level");
  };
  app.showDialog({
    title: () => app.words.level.title,
    content() {
      const say = app.words.level;
      const options = LEVELS.map(
        (level) => [level, say.option(level, level === FIRST_LEVEL)] as const,
      );
      const isChanged = chosen !== present;
      const answered = answersIn(readPractice(progress));
      return html`<p>${say.about(QUESTIONS)}</p>
        ${button(answered > 0 ? say.goOn(answered + 1, QUESTIONS) : say.find, find, { isPrimary: !isChanged })}
        ${select(say.orChoose, options, chosen, choose)}
        ${button(say.keep, keep, { isPrimary: isChanged, isDisabled: !isChanged })}
        <p class="quiet">${say.adapts}</p>`;
    },
  });
}
