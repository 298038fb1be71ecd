// What stands above a pupil's screen: their name, which opens all that is not for now, and their hand.

import { html } from "lit-html";
import { button, icon, type Piece, when } from "../../../ui/controls.ts";
import { isSolved } from "../../library/progress/attempts.ts";
import { languageButton } from "../../shell/actions.ts";
import type { App } from "../../shell/app.ts";
import type { Term } from "../protocol.ts";
import { mondaysOf, weekInBrief, weekName } from "../weeks.ts";
import type { Desk } from "./desk.ts";

const HAND = icon(
  "M8 13V6a1.5 1.5 0 0 1 3 0v5-7a1.5 1.5 0 0 1 3 0v7-5a1.5 1.5 0 0 1 3 0v9a6 6 0 0 1-11 3l-2-4c-1-2 2-3 4-1",
);

export function goToOtherPupil(app: App, desk: Desk): void {
  app.showDialog(undefined);
  app.go(`pupil/${desk.line.room}/other`);
}

export function setButtons(app: App, desk: Desk): Piece[] {
  return (desk.satchel?.sets ?? []).map(({ id, title, isFinished }) => {
    const solved = Object.values(desk.satchel?.work(id).attempts ?? {}).filter(isSolved).length;
    const choose = (): void => {
      app.showDialog(undefined);
      desk.choose(id);
    };
    const label = app.words.pupil.set(title || app.words.sets.untitled, solved);
    return button(label, choose, { isPrimary: !isFinished });
  });
}

function ownWeeks(app: App, term: Term): Piece {
  const [own] = term.pupils;
  const rows = mondaysOf(term).map(
    (monday) =>
      html`<tr><th scope="row">${weekName(app, monday)}</th><td class="week">${weekInBrief(app, own?.weeks[monday])}</td></tr>`,
  );
  return html`<h3>${app.words.pupil.myWeeks(own?.step ?? 0)}</h3><table class="own-weeks">${rows}</table>`;
}

function showMenu(app: App, desk: Desk): void {
  let term: Term | undefined;
  const show = (read: { term: Term }): void => {
    term = read.term;
    app.update();
  };
  desk.line.readTerm().then(show, () => undefined);
  const leave = (): void => {
    app.showDialog(undefined);
    app.prefer({ isPupil: false });
    app.go("learn");
  };
  app.showDialog({
    title: () => `${desk.place.name} · ${desk.place.className}`,
    content() {
      const say = app.words.pupil;
      return html`${when(!desk.isTaught, () => html`${setButtons(app, desk)}`)}${term && ownWeeks(app, term)}
        <div class="pairs pupils-menu">
          ${button(say.notMe(desk.place.name), () => goToOtherPupil(app, desk))}${button(say.leave, leave)}
          ${button(say.otherClass, () => {
            app.showDialog(undefined);
            app.go("join");
          })}${languageButton(app)}
        </div>`;
    },
  });
}

export function pupilsHeader(app: App, desk: Desk): Piece {
  const say = app.words.pupil;
  const { line, view, place } = desk;
  const isUp = view?.wantsHelp === true;
  const offline = desk.satchel?.hasUnsent ? say.offlineWithWork : say.offline;
  const hand = button(
    isUp ? say.handDown : say.handUp,
    () => line.order({ kind: "hand", isUp: !isUp }),
    {
      symbol: HAND,
      isPressed: isUp,
    },
  );
  return html`<div class="pupils-header">
    ${when(place.pupil !== undefined && !line.isClosed, () => button(place.name, () => showMenu(app, desk)))}
    <p role="status">${line.isOffline ? offline : ""}</p>
    ${when(desk.isTaught && !line.isClosed, () => hand)}
  </div>`;
}
