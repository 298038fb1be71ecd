// What stands round every part of a class: its name, its code, and whoever is waiting for the teacher.

import { html, nothing } from "lit-html";
import { button, type Piece, row, when } from "../../../ui/controls.ts";
import type { Screen } from "../../shell/screen.ts";
import { pageWithBar, tool } from "../../widgets/foot-bar.ts";
import { showCheck } from "./pupils/check.ts";
import { knockCard } from "./pupils/knocks.ts";
import { showSettings } from "./pupils/settings.ts";
import { confirm, forgetClass, leaveClass, PARTS, type Teacher } from "./teacher.ts";

/** One part of a class. It is drawn only once the class has answered. */
export interface Panel {
  enter?(signal: AbortSignal): void;
  main(): Piece;
  /** What matters now. On a phone it comes first. */
  aside?(): Piece;
  tools?(): Piece[];
}

export function spacedCode(code: string): string {
  return `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;
}

function hands(teacher: Teacher): Piece {
  const say = teacher.app.words.classes;
  const raised = teacher.view.pupils.filter(({ wantsHelp }) => wantsHelp);
  const line = ({ id, name }: (typeof raised)[number]): Piece =>
    html`<li class="labelled"><b class="calling">${say.asksForHelp(name)}</b>${button(say.helped, () => teacher.order({ kind: "helped", pupil: id }))}</li>`;
  return html`<ul class="stack hands" aria-live="polite">${raised.map(line)}</ul>`;
}

/** Pupils who are held must not be forgotten, whichever part is open. */
function held(teacher: Teacher): Piece {
  const { view, app } = teacher;
  const say = app.words.classes;
  const card = (sentence: string, label: string, release: () => unknown): Piece =>
    html`<section class="card stack"><h3>${sentence}</h3>${button(label, release, { isPrimary: true })}</section>`;
  return html`${when(view.show, () => card(say.show.isOn, say.show.stop, () => teacher.order({ kind: "stop-showing" })))}
    ${when(view.isPaused, () => card(say.play.isPaused, say.play.carryOn, () => teacher.order({ kind: "pause", isOn: false })))}`;
}

function top(teacher: Teacher): Piece {
  const { view, app, line } = teacher;
  const say = app.words.classes;
  const tabs = PARTS.map(
    (part) =>
      html`<a href="#class/${line.room}/${part}" aria-current=${part === teacher.part ? "page" : nothing}>${say.parts[part]}</a>`,
  );
  const code = html`<span class="quiet">${say.joinWith}</span> <b>${spacedCode(view.code)}</b>`;
  return html`<div class="class-top">
    <h2>${view.name}</h2>
    <nav class="unprinted" aria-label=${view.name}>${tabs}</nav>
    <p class="join-with unprinted">${view.isDoorOpen ? code : html`<span class="quiet">${say.door.isShut}</span>`}</p>
  </div>`;
}

function unreached(teacher: Teacher): Piece {
  const { app, line } = teacher;
  const say = app.words.classes;
  const askToForget = (): void =>
    confirm(teacher, [say.forget, say.aboutForgetting], () => forgetClass(teacher));
  return html`<div class="stack lone">
    <p role="status">${line.trouble ? say.closed(line.trouble) : app.words.classes.loading}</p>
    ${when(line.trouble, () => row([button(say.list.yours, () => leaveClass(teacher)), when(line.isClosed, () => button(say.forget, askToForget))]))}
  </div>`;
}

/** Those that every part has, always at the end of the bar. */
function commonTools(teacher: Teacher): Piece[] {
  const { view, app } = teacher;
  const say = app.words.classes;
  const mayPause = !view.isPaused && view.pupils.some(({ isHere }) => isHere);
  const pause = (): unknown => teacher.order({ kind: "pause", isOn: true });
  return [
    tool(say.play.pause, "pause", pause, { isDisabled: !mayPause }),
    tool(say.settings.title, "settings", () => showSettings(teacher)),
  ];
}

function reached(teacher: Teacher, panel: Panel): Piece {
  const { app, line } = teacher;
  const say = app.words.classes;
  const offline = (): Piece =>
    html`<div class="caution labelled" role="alert">${say.offline(line.unconfirmed > 0)}${button(say.check.why, () => showCheck(teacher))}</div>`;
  const page = html`<div class="set-page class-page stack">
    ${top(teacher)}${when(line.isOffline, offline)}
    <div class="class-body">
      <aside class="stack unprinted">${knockCard(teacher)}${held(teacher)}${hands(teacher)}${panel.aside?.()}</aside>
      <div class="stack">${panel.main()}</div>
    </div>
  </div>`;
  return pageWithBar(page, [...(panel.tools?.() ?? []), ...commonTools(teacher)]);
}

export function classPage(teacher: Teacher, panel: Panel): Screen {
  const { line } = teacher;
  return {
    name: "teach",
    enter(signal) {
      scrollTo(0, 0);
      panel.enter?.(signal);
    },
    page: () => (line.view && !line.isClosed ? reached(teacher, panel) : unreached(teacher)),
  };
}
