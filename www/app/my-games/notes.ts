// What was repaired or guessed when a file was read, and the way to choose another encoding.

import "./notes.css";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { type Piece, when } from "../../ui/controls.ts";
import { select } from "../../ui/select.ts";
import type { GameDocument } from "../library/document.ts";
import { detailsOf, type Note } from "../library/entry.ts";
import type { App } from "../shell/app.ts";
import { cannotOpen } from "./importing.ts";
import { ABOUT_ENCODING, readDocument } from "./opening.ts";
import { damageToGame, tell } from "./telling.ts";

const ENCODINGS = [
  ["utf-8", "UTF-8"],
  ["gb18030", "GB18030 简体"],
  ["big5", "Big5 繁體"],
  ["shift_jis", "Shift_JIS 日本語"],
  ["euc-kr", "EUC-KR 한국어"],
  ["euc-jp", "EUC-JP 日本語"],
  ["windows-1252", "Latin-1"],
  ["windows-1251", "Windows-1251 Кириллица"],
  ["utf-16le", "UTF-16 LE"],
  ["utf-16be", "UTF-16 BE"],
] as const;

/** Takes the file as it was read again, in another encoding. */
type OnReread = (document: GameDocument) => void;

/** If the open file was edited meanwhile, that version stays in My games. */
function inPlaceOf(app: App, before: GameDocument): OnReread {
  return async (document) => {
    const { games } = app.library;
    Object.assign(document, detailsOf(before), { screen: before.screen, notes: document.notes });
    document.index = Math.min(before.index, document.games.length - 1);
    const isEdited = before.revision > 0 || (await games.newerEntry(before)) !== undefined;
    app.open(document);
    if (!isEdited && (await games.add(document))) {
      await games.write((tables) => tables.erase(before.id));
    }
  };
}

function encodingField(app: App, { source, name }: GameDocument, onReread: OnReread): Piece {
  if (!source) {
    return undefined;
  }
  const reread = async (encoding: string): Promise<void> => {
    try {
      onReread(await readDocument(source.bytes, name, encoding));
    } catch (thrown) {
      app.notices.tell("open", cannotOpen(app, name, thrown));
    }
  };
  const label = app.words.records.notes.encoding;
  return select<string>(label, ENCODINGS, source.encoding?.toLowerCase() ?? "utf-8", reread);
}

/** A game from a link, or from before notes were kept, has only what reading it again finds. */
function notesOf(document: GameDocument): Note[] {
  return (
    document.notes ??
    document.game.warnings.map((warning) => ({ ...warning, game: document.index }))
  );
}

function isEncodingInDoubt(document: GameDocument): boolean {
  return notesOf(document).some(({ code }) => ABOUT_ENCODING.includes(code));
}

function damageLines(lines: string[]): Piece {
  return when(
    lines.length > 0,
    () => html`<div class="damage">${lines.map((line) => html`<p>${line}</p>`)}</div>`,
  );
}

/** Only what would make one misread the open game. */
export function gameDamage(app: App, document: GameDocument): Piece {
  return damageLines(damageToGame(notesOf(document), document.index, app.words.records));
}

export function fileNotes(
  app: App,
  document: GameDocument,
  onReread = inPlaceOf(app, document),
): Piece {
  const { records } = app.words;
  const draw = (): Piece => {
    const { index, games } = document;
    const { damage, listed, unlisted } = tell(notesOf(document), index, games.length, records);
    const override = (): Piece =>
      encodingField(app, document, onReread) ??
      html`<p class="quiet">${records.notes.openAgain}</p>`;
    const list = (): Piece => html`<details class="notes">
      <summary>${records.notes.count(listed.length + unlisted)}</summary>
      <div class="stack">
        <ul>${listed.map((note) => html`<li>${note}</li>`)}</ul>
        ${when(unlisted > 0, () => html`<p class="quiet">${records.notes.unlisted(unlisted)}</p>`)}
        ${when(isEncodingInDoubt(document), override)}
      </div>
    </details>`;
    return html`${when(listed.length > 0, list)}${damageLines(damage)}`;
  };
  // A collection may have thousands of notes, which a step must not sort again.
  return html`${guard([document, document.game, document.notes, records], draw)}`;
}

export function encodingChoice(app: App, document: GameDocument): Piece {
  return when(!isEncodingInDoubt(document), () =>
    encodingField(app, document, inPlaceOf(app, document)),
  );
}
