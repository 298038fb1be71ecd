// Someone who brings in games of their own is no beginner, and may not have said so.

import { html } from "lit-html";
import { button, type Piece, when } from "../../../ui/controls.ts";
import type { App } from "../../shell/app.ts";
import type { Standing } from "../path/standing.ts";
import { showLevel } from "./dialog.ts";

export function levelQuestion(app: App, { practice, isBeginner }: Standing): Piece {
  const say = app.words.level;
  const hasBroughtGames = Object.values(practice.tallies).some(({ name }) => name);
  return when(
    isBeginner && !practice.start && hasBroughtGames,
    () =>
      html`<div class="labelled"><p>${say.takenForBeginner}</p>${button(say.alreadyPlay, () => showLevel(app))}</div>`,
  );
}
