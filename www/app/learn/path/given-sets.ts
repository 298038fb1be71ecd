// The sets that a teacher has handed out.

import "../../widgets/cards.css";
import { html } from "lit-html";
import { type Piece, when } from "../../../ui/controls.ts";
import type { Entry } from "../../library/entry.ts";
import { isSolved, readSetProgress } from "../../library/progress/attempts.ts";
import type { App } from "../../shell/app.ts";
import { picture } from "../../widgets/picture.ts";

/** Of a set that was handed out again after a change, only the latest version is listed. */
export function givenSets(app: App, all: Entry[]): Piece {
  const { games, progress } = app.library;
  const latest = all.filter((entry) => entry === all.find(({ setId }) => setId === entry.setId));
  const card = (entry: Entry): Piece => {
    const { attempts } = readSetProgress(progress, entry.setId ?? "");
    const open = async (): Promise<void> => {
      const set = await games.open(entry);
      if (set) {
        app.open(set);
      }
    };
    return html`<li><button type="button" @click=${open}>
      ${picture(entry.summary.rows.split(" "))}<b>${entry.name || app.words.sets.untitled}</b>
      <span class="quiet">${app.words.learn.solvedInSet(Object.values(attempts).filter(isSolved).length)}</span>
    </button></li>`;
  };
  return when(
    latest.length > 0,
    () =>
      html`<section class="stack"><h2>${app.words.learn.sets}</h2><ul class="cards">${latest.map(card)}</ul></section>`,
  );
}
