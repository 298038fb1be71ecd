// The game's information. The record takes a komi, a result or a date only in its standard form.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { coreOf, type ReadonlyGame } from "../../api/game.ts";
import type { RulesName } from "../../api/types.ts";
import { type Field, standardInformation } from "../../generated/board.js";
import { button, onText, type Piece, when } from "../../ui/controls.ts";
import { select } from "../../ui/select.ts";
import type { GameDocument } from "../library/document.ts";
import { encodingChoice } from "../my-games/notes.ts";
import type { App } from "../shell/app.ts";

/** What stands in the field that was last typed in, and what the record had there before. */
let draft:
  | { game: ReadonlyGame; id: Field; typed: string; before: string; isLeft: boolean }
  | undefined;

function field(app: App, game: ReadonlyGame, id: Field, label: string): Piece {
  const stored = coreOf(game).field(id) ?? "";
  const own = draft?.game === game && draft.id === id ? draft : undefined;
  // The advice shows while typing, since the dialog may close before the field is left.
  const isUnclear = own !== undefined && standardInformation(id, own.typed) === undefined;
  const isRefused = own?.isLeft === true;
  const onInput = onText((typed) => {
    const before = own?.before ?? stored;
    draft = { game, id, typed, before, isLeft: false };
    app.board.edit((core) => core.setField(id, standardInformation(id, typed) ?? before));
  });
  const onBlur = (): void => {
    if (own) {
      draft = isUnclear ? { ...own, isLeft: true } : undefined;
      app.update();
    }
  };
  const value = live(own?.typed ?? stored);
  const advice: Record<string, string> = app.words.records.review.unclear;
  const input =
    id === "notes"
      ? html`<textarea rows="2" .value=${value} @input=${onInput} @blur=${onBlur}></textarea>`
      : html`<input .value=${value} aria-invalid=${isRefused} @input=${onInput} @blur=${onBlur}>`;
  return html`<label class="field ${id === "notes" ? "wide" : ""}"><span>${label}</span>${input}${when(
    isUnclear,
    () => html`<small role=${isRefused ? "alert" : nothing}>${advice[id]}</small>`,
  )}</label>`;
}

function form(app: App, document: GameDocument): Piece {
  const { review, rules, newGame } = app.words.records;
  const { game } = document;
  const names = Object.entries(rules) as [RulesName, string][];
  return html`<div class="pairs information">
    ${Object.entries(review.fields).map(([id, label]) => field(app, game, id as Field, label))}
    ${select(newGame.rules, names, game.info.rules, (name) => app.board.edit((core) => core.setRules(name, 1)))}
    ${encodingChoice(app, document)}
  </div>`;
}

/** Each change is saved as it is typed. */
export function informationButton(app: App, document: GameDocument): Piece {
  const title = (): string => app.words.records.review.information;
  return button(title(), () => {
    draft = undefined;
    app.showDialog({ title, content: () => form(app, app.document ?? document) });
  });
}
