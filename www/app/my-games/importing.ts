// Records and backups on their way into the library.

import { asFailure, type TengenError } from "../../api/errors.ts";
import { maxFileBytes } from "../../generated/board.js";
import { isBackup, restoreBackup } from "../library/backup.ts";
import type { GameDocument } from "../library/document.ts";
import { findKept, keepOnce } from "../library/once.ts";
import { asSetToSolve, isForSolving, keepForSolving } from "../sets/following.ts";
import type { App } from "../shell/app.ts";
import { readDocument } from "./opening.ts";
import { damageToFile } from "./telling.ts";

/** Sentences on how something went. Each is a function, so that it follows a change of language. */
export type Report = (() => string)[];

/** Why it did not open, and what to do about it. */
function refusalOf(app: App, error: TengenError): string {
  const { library, records } = app.words;
  const say = records.refusal;
  const cause = app.board.messages.cause(error);
  const byFinding: Record<string, string> = say.found;
  const byCode: Record<string, string> = {
    ...library.backup.faults,
    "bad-lesson": library.files.badLesson(error.message),
    "not-read": say.notRead,
    "wasm-failed": say.notLoaded,
    "too-large": say.tooLarge(cause),
    "not-go": say.otherGame(cause),
    "bad-size": say.otherGame(cause),
  };
  return byFinding[error.found ?? ""] ?? byCode[error.code] ?? say.faulty(cause);
}

export function cannotOpen(app: App, name: string, thrown: unknown): () => string {
  const error = asFailure(thrown, thrown instanceof DOMException ? "not-read" : "malformed");
  return () => app.messages.cannotOpen(name, refusalOf(app, error));
}

/** A zip's own bytes do not show what its games are written in. */
async function holdsProblems(source: File | string, document: GameDocument): Promise<boolean> {
  const isZip = typeof source !== "string" && (await source.slice(0, 2).text()) === "PK";
  return isForSolving(isZip ? document.game.toSgf() : source, document);
}

export async function readRecord(source: File | string): Promise<GameDocument> {
  if (typeof source === "string") {
    return readDocument(source, "");
  }
  // One byte past the limit is enough to be refused, however large the file is.
  const bytes = await source.slice(0, maxFileBytes() + 1).arrayBuffer();
  return readDocument(new Uint8Array(bytes), source.name);
}

/** Throws if it cannot be read. A record that was opened and edited before opens with the edits. */
export async function openRecord(app: App, source: File | string, topic: string): Promise<void> {
  const { library } = app;
  const document = await readRecord(source);
  if (await holdsProblems(source, document)) {
    await keepForSolving(app, await asSetToSolve(app, document));
    app.open(document);
    return;
  }
  await app.library.get("game");
  const openAsRead = async (): Promise<void> => {
    await keepOnce(library, document);
    app.open(document);
  };
  const { edited: entry } = await findKept(library, document);
  const edited = entry && (await library.games.open(entry));
  if (edited) {
    app.open(Object.assign(edited, { screen: "review" }));
    const offer = { label: () => app.words.library.files.openOriginal, take: openAsRead };
    app.notices.tell(topic, () => app.words.library.files.edited, offer);
  } else {
    await openAsRead();
  }
}

/** Nobody may ever open it to read its notes, so what is missing from it is said at once. */
function damageReport(app: App, { name, notes = [], games: { length } }: GameDocument): Report {
  const damage = (): string[] => damageToFile(notes, length, app.words.records);
  return damage().length > 0 ? [() => `${name} · ${app.board.join(damage())}`] : [];
}

/** Resolves with whether it is new to the library, and stored there. */
async function addRecord(
  app: App,
  file: File,
  document: GameDocument,
): Promise<"added" | "known" | "unsaved"> {
  const { library } = app;
  if (await holdsProblems(file, document)) {
    await asSetToSolve(app, document);
  }
  const { same, edited } = await findKept(library, document);
  const isStored = edited !== undefined || (await keepOnce(library, document));
  library.saving.abandon(document);
  document.dispose();
  return same || edited ? "known" : isStored ? "added" : "unsaved";
}

/** Puts each file into the library, and opens none. */
export async function addFiles(app: App, files: File[]): Promise<Report> {
  const report: Report = [];
  const counts = { added: 0, known: 0, unsaved: 0 };
  for (const file of files) {
    try {
      if (await isBackup(file)) {
        const restored = await restoreBackup(app.library, file, app.language);
        report.push(() => app.words.library.backup.restored(restored));
      } else {
        const document = await readRecord(file);
        report.push(...damageReport(app, document));
        counts[await addRecord(app, file, document)]++;
      }
    } catch (thrown) {
      report.push(cannotOpen(app, file.name, thrown));
    }
  }
  if (app.document && (await app.library.games.newerEntry(app.document))) {
    app.refresh();
  }
  const hasRecords = Object.values(counts).some(Boolean);
  return hasRecords ? [() => app.words.library.files.added(counts), ...report] : report;
}
