// What a count needs beside the stones: the rules, the komi and the prisoners.

import { html } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { commit } from "../../../api/game.ts";
import type { RulesName } from "../../../api/types.ts";
import type { Color, Core } from "../../../generated/board.js";
import type { Piece } from "../../../ui/controls.ts";
import { select } from "../../../ui/select.ts";
import type { App } from "../../shell/app.ts";

const MOST_POINTS = 625;

/** A change goes into the teacher's page too. */
function change(app: App, action: (core: Core) => void): void {
  for (const game of new Set([app.board.game, app.document?.game ?? app.board.game])) {
    commit(game, action);
  }
}

function numberField(
  label: string,
  value: string,
  isKomi: boolean,
  take: (number: number) => void,
): Piece {
  const onInput = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (field.validity.valid) {
      take(Number(field.value));
    }
  };
  const report = ({ target }: Event): unknown => (target as HTMLInputElement).reportValidity();
  return html`<label class="field"><span>${label}</span>
    <input type="number" min=${isKomi ? -MOST_POINTS : 0} max=${MOST_POINTS} step=${isKomi ? 0.25 : 1}
      ${ref((field) => show(field, value))} @input=${onInput} @change=${report}>
  </label>`;
}

/** What is being typed is left alone. */
function show(field: Element | undefined, value: string): void {
  if (field instanceof HTMLInputElement && field !== document.activeElement) {
    field.value = value;
  }
}

export function countingTerms(app: App): Piece {
  const { newGame, rules } = app.words.records;
  const { game, core: shown } = app.board;
  const chooseRules = (name: RulesName): void =>
    change(app, (core) => {
      core.setRules(name, 1);
      core.setKomi();
    });
  const setKomi = (points: number): void => change(app, (core) => core.setKomi(points));
  const prisoners = (side: Color): Piece => {
    const set = (count: number): void =>
      change(app, (core) => {
        // The plain rule has no use for prisoners.
        if (core.rules() === "surround" && count > 0) {
          const komi = core.komi();
          core.setRules("japanese", 1);
          core.setKomi(komi);
        }
        core.setField(`${side}Prisoners`, count > 0 ? `${count}` : "");
      });
    return numberField(
      app.words.teach.search.prisoners(side),
      shown.field(`${side}Prisoners`) ?? "0",
      false,
      set,
    );
  };
  return html`${select(newGame.rules, Object.entries(rules) as [RulesName, string][], game.info.rules, chooseRules)}
    <p class="quiet">${newGame.about[game.info.rules]}</p>
    <div class="counting-terms">
      ${numberField(newGame.komi, `${game.info.komi}`, true, setKomi)}${prisoners("black")}${prisoners("white")}
    </div>`;
}
