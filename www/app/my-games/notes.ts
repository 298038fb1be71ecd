// What was repaired or guessed when a file was read, and the way to choose another encoding.

import "./notes.css";
import { html } from "lit-html";
import { type Piece, when } from "../../ui/controls.ts";
import { select } from "../../ui/select.ts";
import type { GameDocument } from "../library/document.ts";
import { detailsOf } from "../library/entry.ts";
import type { App } from "../shell/app.ts";
import { cannotOpen } from "./importing.ts";
import { ABOUT_ENCODING, readDocument } from "./opening.ts";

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
  const label = app.words.records.review.encoding;
  return select<string>(label, ENCODINGS, source.encoding?.toLowerCase() ?? "utf-8", reread);
}

/** A game from a link, or from before notes were kept, has only what reading it again finds. */
function notesOf(document: GameDocument): NonNullable<GameDocument["notes"]> {
  return (
    document.notes ??
    document.game.warnings.map((warning) => ({ ...warning, game: document.index }))
  );
}

function isEncodingInDoubt(document: GameDocument): boolean {
  return notesOf(document).some(({ code }) => ABOUT_ENCODING.includes(code));
}

export function fileNotes(
  app: App,
  document: GameDocument,
  onReread = inPlaceOf(app, document),
): Piece {
  const { review, warning } = app.words.records;
  const known = notesOf(document).filter(({ code }) => Object.hasOwn(warning, code));
  const notes = known.map(({ game, code, detail }) => {
    const sentence = warning[code as keyof typeof warning](detail);
    const isAboutOneGame = document.games.length > 1 && !ABOUT_ENCODING.includes(code);
    return isAboutOneGame ? `${review.numbered(game + 1)} · ${sentence}` : sentence;
  });
  const override = (): Piece =>
    encodingField(app, document, onReread) ?? html`<p class="quiet">${review.openAgain}</p>`;
  return when(
    notes.length > 0,
    () => html`<details class="notes">
      <summary>${review.notes(notes.length)}</summary>
      <div class="stack"><ul>${notes.map((note) => html`<li>${note}</li>`)}</ul>${when(isEncodingInDoubt(document), override)}</div>
    </details>`,
  );
}

export function encodingChoice(app: App, document: GameDocument): Piece {
  return when(!isEncodingInDoubt(document), () =>
    encodingField(app, document, inPlaceOf(app, document)),
  );
}
