// What belongs to the file rather than to a move: its games, its faults and its information.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { asFailure } from "../../api/errors.ts";
import { coreOf, type Game } from "../../api/game.ts";
import type { RulesName } from "../../api/types.ts";
import { type Piece, when } from "../../element/panel/controls.ts";
import type { App } from "../app.ts";
import type { GameDocument } from "../document.ts";
import { select } from "../fields.ts";
import { recordMessages } from "../records/messages.ts";
import { presentGame, readDocument } from "../records/opening.ts";

const ENCODINGS = [
  ["utf-8", "UTF-8"],
  ["gb18030", "GB18030 简体"],
  ["big5", "Big5 繁體"],
  ["shift_jis", "Shift_JIS 日本語"],
  ["euc-kr", "EUC-KR 한국어"],
  ["windows-1252", "Latin-1"],
  ["utf-16le", "UTF-16 LE"],
  ["utf-16be", "UTF-16 BE"],
] as const;

function gameTitle(app: App, game: Game, index: number): string {
  const core = coreOf(game);
  const players = [core.rootText("PB"), core.rootText("PW")].filter(Boolean).join(" – ");
  const parts = [recordMessages(app).review.numbered(index + 1), core.rootText("GN"), players];
  return parts.filter(Boolean).join(" · ");
}

export function gameChooser(app: App, document: GameDocument): Piece {
  const choose = (index: number): void => {
    document.index = index;
    presentGame(document.game);
    app.show(document.game);
  };
  const list = (): Piece => {
    const titles = document.games.map(
      (game, index) => [index, gameTitle(app, game, index)] as const,
    );
    return select(recordMessages(app).review.game, titles, document.index, choose);
  };
  // A collection may hold thousands of games, which a step must not list again.
  return when(
    document.games.length > 1,
    () => html`${guard([document, document.index, app.language], list)}`,
  );
}

/** The file is read again. If it was edited meanwhile, that version stays in the recent games. */
function reread(app: App, before: GameDocument, bytes: Uint8Array, encoding: string): void {
  try {
    const document = readDocument(bytes, before.name, encoding);
    document.index = Math.min(before.index, document.games.length - 1);
    app.open(document);
    if (before.revision === 0) {
      app.desk.library.remove(before.id);
    }
  } catch (thrown) {
    const error = asFailure(thrown, "unknown-format");
    app.tell("open", () => app.messages.cannotOpen(before.name, app.board.messages.cause(error)));
  }
}

function encodingField(app: App, document: GameDocument): Piece {
  const { source } = document;
  const label = recordMessages(app).review.encoding;
  return (
    source &&
    select<string>(label, ENCODINGS, source.encoding?.toLowerCase() ?? "utf-8", (encoding) =>
      reread(app, document, source.bytes, encoding),
    )
  );
}

export function fileNotes(app: App, document: GameDocument): Piece {
  const { review, warning } = recordMessages(app);
  const notes = document.game.warnings.map(({ code, detail }) =>
    warning[code as keyof typeof warning](detail),
  );
  return when(
    notes.length > 0,
    () => html`<details class="notes">
      <summary>${review.notes(notes.length)}</summary>
      <div class="stack"><ul>${notes.map((note) => html`<li>${note}</li>`)}</ul>${encodingField(app, document)}</div>
    </details>`,
  );
}

export function gameInformation(app: App, document: GameDocument): Piece {
  const { review, rules, newGame } = recordMessages(app);
  const { board } = app;
  const { game } = document;
  const fields = Object.entries(review.fields).map(([id, label]) => {
    const onInput = (event: Event): void => {
      const { value } = event.target as HTMLInputElement;
      board.edit((core) => core.setRootText(id, value));
    };
    const value = coreOf(game).rootText(id) ?? "";
    const input =
      id === "GC"
        ? html`<textarea rows="2" .value=${live(value)} @input=${onInput}></textarea>`
        : html`<input .value=${live(value)} @input=${onInput}>`;
    return html`<label class="field ${id === "GC" ? "wide" : ""}"><span>${label}</span>${input}</label>`;
  });
  const names = Object.entries(rules) as [RulesName, string][];
  return html`<details>
    <summary>${review.information}</summary>
    <div class="pairs">
      ${fields}
      ${select(newGame.rules, names, game.info.rules, (name) => board.edit((core) => core.setRules(name, 1)))}
      ${when(game.warnings.length === 0, () => encodingField(app, document))}
    </div>
  </details>`;
}
