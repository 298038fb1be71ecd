// Pupils against weeks. The teacher sees every row, and a pupil only their own.

import "./weeks.css";
import { html } from "lit-html";
import { type Piece, when } from "../../ui/controls.ts";
import type { App } from "../shell/app.ts";
import type { Term, Week } from "./protocol.ts";

const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

export function dateOf(day: number): Date {
  return new Date(day * DAY_MILLISECONDS);
}

/** Those in which anybody did anything. */
export function mondaysOf({ pupils }: Term): number[] {
  const mondays = new Set(pupils.flatMap(({ weeks }) => Object.keys(weeks).map(Number)));
  return [...mondays].sort((a, b) => a - b);
}

export function weekName(app: App, monday: number): string {
  const format = { day: "numeric", month: "short", timeZone: "UTC" } as const;
  return dateOf(monday).toLocaleDateString(app.board.messages.tag, format);
}

export function weekInBrief(app: App, week: Week | undefined): Piece {
  const say = app.words.classes.term;
  const sign = week?.came ? "✓" : "–";
  return html`<b class=${week?.came ? "came" : ""} role="img" aria-label=${week?.came ? say.came : say.absent}>${sign}</b>
    ${when(week?.solved, () => html`<span>${say.solved(week?.solved ?? 0)}</span>`)}
    ${when(week?.games, () => html`<span>${say.won(week?.wins ?? 0, week?.games ?? 0)}</span>`)}
    ${when(week, () => html`<span>${say.step(week?.step ?? 0)}</span>`)}`;
}
