// What My games shows and says of one entry.

import type { Color } from "../../api/types.ts";
import { readResult } from "../../generated/board.js";
import type { Entry } from "../library/entry.ts";
import { sideOf } from "../library/progress/names.ts";
import type { App } from "../shell/app.ts";
import { isCollection } from "./search.ts";

export type DateFormat = (time: number) => string;

function playersOf({ summary: { black, white } }: Entry): string {
  return [black, white].filter(Boolean).join(" – ");
}

function sourceOf(app: App, { opponent, link, match, screen }: Entry): string {
  const say = app.words.library.entry;
  if (opponent) {
    return say.computer(Number.parseInt(opponent, 10) || 1);
  }
  return link?.color ? say[match?.address ? "live" : "byLink"] : say.untitled[screen];
}

export function titleOf(app: App, entry: Entry): string {
  const { games, black, white } = entry.summary;
  // With one name alone, it would not show who has which colour.
  if (entry.match && (black || white)) {
    const { side } = app.board.messages;
    return `${black || side.black} – ${white || side.white}`;
  }
  return (games > 1 && entry.name) || playersOf(entry) || entry.name || sourceOf(app, entry);
}

/** None for a result that cannot be read. */
export function outcomeOf(app: App, result: string, mine: Color | undefined): string | undefined {
  const say = app.words.library.entry;
  const outcome = readResult(result);
  if (!outcome) {
    return undefined;
  }
  const verdict = mine && outcome.winner && (outcome.winner === mine ? say.won : say.lost);
  return app.board.join([verdict, app.board.messages.ending.result(outcome)]);
}

/** Whether I won, or whose move it is in a game with another device, or the result of a game between others. */
function stateOf(app: App, entry: Entry): string {
  const [{ result, turn }, { link, match }] = [entry.summary, entry];
  const say = app.words.library.entry;
  const mine = sideOf(app.library.progress, entry, entry.summary);
  if (result || !link?.color) {
    return outcomeOf(app, result, mine) ?? result;
  }
  const theirs = match?.isAlone ? say.invited : match?.address ? say.theirLiveMove : say.theirMove;
  return turn === mine ? say.yourMove : turn ? theirs : say.counting;
}

/** The lines under the title. */
export function factsOf(app: App, entry: Entry, dateOf: DateFormat): string[] {
  const say = app.words.library.entry;
  const { summary, name, opponent, link } = entry;
  if (entry.screen === "teach" || entry.screen === "learn") {
    const kind = entry.screen === "learn" && name ? [say.untitled.learn] : [];
    return [...kind, `${say.pages(summary.games)} · ${dateOf(entry.savedAt)}`];
  }
  const rows = summary.rows.split(" ");
  const ofGame = [
    `${rows[0]?.length}×${rows.length}`,
    summary.moves > 0 && say.moves(summary.moves),
  ];
  const isOneGame = !isCollection(entry);
  const isCutOff = entry.notes?.some(({ code }) => code === "cut-off");
  const source = [
    (opponent || link?.color) && sourceOf(app, entry),
    name,
    isOneGame && !entry.match && summary.about,
  ];
  const lines = [
    isOneGame ? [isCutOff && say.cutOff, stateOf(app, entry)] : [],
    source.filter((text) => text !== titleOf(app, entry)),
    isOneGame ? ofGame : [],
    [!isOneGame && say.games(summary.games), dateOf(entry.savedAt)],
  ];
  return lines.map((line) => line.filter(Boolean).join(" · ")).filter(Boolean);
}

export function dateFormat(app: App, dateStyle: "medium" | "long"): DateFormat {
  const format = new Intl.DateTimeFormat(app.board.messages.tag, { dateStyle });
  return (time) => (Number.isNaN(new Date(time).getTime()) ? "" : format.format(time));
}

/** What a search looks through. In a collection, it looks at each game's players by itself. */
export function searchText(app: App, entry: Entry, dateOf: DateFormat): string {
  const facts = factsOf(app, entry, dateOf);
  const ofGame = [titleOf(app, entry), playersOf(entry), entry.summary.about];
  return [...(isCollection(entry) ? [entry.name] : ofGame), ...facts].join(" ");
}
