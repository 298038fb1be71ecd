// The choices for a game with a friend at another device.

import "../../live/live.css";
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { Color, TimeControl } from "../../../generated/live.js";
import { checkbox, onText, type Piece, when } from "../../../ui/controls.ts";
import { select } from "../../../ui/select.ts";
import type { App } from "../../shell/app.ts";

export const LONGEST_NAME = 40;
const MINUTE = 60;

const PRESETS = {
  none: undefined,
  quick: { kind: "fischer", main: 3 * MINUTE, increment: 5 },
  steady: { kind: "fischer", main: 10 * MINUTE, increment: 10 },
  long: { kind: "byoyomi", main: 30 * MINUTE, period: 30, periods: 5 },
} satisfies Record<string, TimeControl | undefined>;

/** What each kind of clock starts from when it is set by hand. */
const USUAL: Record<TimeControl["kind"], TimeControl> = {
  absolute: { kind: "absolute", main: 15 * MINUTE },
  fischer: PRESETS.steady,
  byoyomi: PRESETS.long,
  canadian: { kind: "canadian", main: 10 * MINUTE, period: 5 * MINUTE, stones: 20 },
};

type ClockChoice = keyof typeof PRESETS | TimeControl["kind"];
type ClockField = "main" | "increment" | "period" | "periods" | "stones";

export interface FriendForm {
  color: Color | "chance";
  name: string;
  /** Whether it is on the server, and not by link. */
  isLive: boolean;
  clockChoice: ClockChoice;
  clock: TimeControl | undefined;
  hints: boolean;
}

type Fill = (changes: Partial<FriendForm>) => void;

export function seatField(app: App, form: FriendForm, fill: Fill): Piece {
  const { black, white } = app.board.messages.side;
  const colors = [
    ["chance", app.words.friend.byChance],
    ["black", black],
    ["white", white],
  ] as const;
  return select<FriendForm["color"]>(app.messages.yourColor, colors, form.color, (color) =>
    fill({ color }),
  );
}

/** Main time is typed in minutes, and the rest in seconds or as a count. */
function clockNumbers(app: App, form: FriendForm, fill: Fill): Piece {
  const { kind, ...usual } = USUAL[form.clockChoice as TimeControl["kind"]];
  const fields = (Object.entries(usual) as [ClockField, number][]).map(([name, value]) => {
    const unit = name === "main" ? MINUTE : 1;
    const onInput = onText((text) =>
      fill({ clock: { ...form.clock, [name]: Number(text) * unit } as TimeControl }),
    );
    return html`<label class="field"><span>${app.words.friend.clockFields[name]}</span>
      <input type="number" min="0" step=${unit === 1 ? 1 : "any"} value=${value / unit} @input=${onInput}></label>`;
  });
  // What was typed for another kind of clock must not stay in these fields.
  return html`${keyed(kind, html`<div class="numbers">${fields}</div>`)}`;
}

export function friendFields(app: App, form: FriendForm, fill: Fill): Piece {
  const say = app.words.friend;
  const clocks = Object.entries(say.clocks) as [ClockChoice, string][];
  const choose = (clockChoice: ClockChoice): void =>
    fill({ clockChoice, clock: { ...PRESETS, ...USUAL }[clockChoice] });
  return html`${when(form.isLive, () => select(say.clock, clocks, form.clockChoice, choose))}
    ${when(form.isLive && form.clockChoice in USUAL, () => clockNumbers(app, form, fill))}
    <label class="field"><span>${say.name}</span>
      <input maxlength=${LONGEST_NAME} autocomplete="off" value=${app.preferences.name} @input=${onText((name) => fill({ name }))}></label>
    ${when(form.isLive, () => checkbox(say.hints, form.hints, () => fill({ hints: !form.hints })))}`;
}
