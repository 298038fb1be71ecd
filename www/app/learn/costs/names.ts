// Asking which of the players in the saved games is the learner.

import { html } from "lit-html";
import { button, CLOSE_ICON, type Piece, when } from "../../../ui/controls.ts";
import type { Entry } from "../../library/entry.ts";
import { addName, isSameName, plainName, removeName } from "../../library/progress/names.ts";
import { changePractice, type Practice, readPractice } from "../../library/progress/practice.ts";
import type { App } from "../../shell/app.ts";
import { batchOf } from "./batch.ts";

const MOST_OFFERED = 4;
const LONGEST_NAME = 80;

/** Of the files in which the learner is not known to play, the most frequent names first. */
export function likelyNames({ names = [] }: Practice, entries: Entry[]): string[] {
  const counts = new Map<string, { name: string; count: number }>();
  for (const { summary, origin, side } of entries) {
    const players = [summary.black, summary.white].map(plainName).filter(Boolean);
    const isKnown = players.some((player) => names.some((name) => isSameName(name, player)));
    for (const name of origin && !side && !isKnown ? players : []) {
      const count = (counts.get(name.toLowerCase())?.count ?? 0) + summary.games;
      counts.set(name.toLowerCase(), { name, count });
    }
  }
  const ranked = [...counts.values()].sort((a, b) => b.count - a.count);
  // Beside a name that recurs, or one that is known, a name of one game is an opponent's.
  const isPicky = names.length > 0 || ranked.some(({ count }) => count > 1);
  const likely = ranked.filter(({ count }) => count > 1 || !isPicky);
  return likely.slice(0, MOST_OFFERED).map(({ name }) => name);
}

function add(app: App, name: string): void {
  changePractice(app.library.progress, (practice) => addName(practice, name));
  void batchOf(app).start();
}

function remove(app: App, name: string): void {
  changePractice(app.library.progress, (practice) => removeName(practice, name));
  // The game under way may be one of that name.
  if (batchOf(app).progress) {
    batchOf(app).stop();
    void batchOf(app).start();
  }
}

/** `isMain` makes it the card of the page. */
export function namesSection(app: App, isMain: boolean): Piece {
  const say = app.words.costs;
  const practice = readPractice(app.library.progress);
  const { names = [] } = practice;
  const likely = likelyNames(practice, batchOf(app).entries);
  const offer = (name: string, rank: number): Piece =>
    button(say.iAm(name), () => add(app, name), { isPrimary: isMain && rank === 0 });
  const own = (name: string): Piece =>
    html`<li><b class="wrapped">${name}</b>${button(say.notMyName(name), () => remove(app, name), { icon: CLOSE_ICON })}</li>`;
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    add(app, `${new FormData(form).get("name")}`);
    form.reset();
  };
  return html`<section class="stack ${isMain ? "now-card" : ""}" aria-labelledby="names">
    <h2 id="names">${isMain ? say.whoAreYou : say.thisIsMe}</h2>
    <p class="quiet">${say.aboutNames}</p>
    ${when(names.length > 0, () => html`<ul class="names">${names.map(own)}</ul>`)}
    <div class="row offered">${likely.map(offer)}</div>
    <form class="row" @submit=${onSubmit}>
      <label class="field"><input name="name" required maxlength=${LONGEST_NAME} autocomplete="off" aria-label=${say.name} placeholder=${say.name}></label>
      <button>${say.addName}</button>
    </form>
  </section>`;
}
