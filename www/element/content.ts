// Where an element's game comes from: `src`, the text inside it, or its attributes.

import { optionalNumber, whole } from "../api/check.ts";
import { failure } from "../api/errors.ts";
import { commit, Game } from "../api/game.ts";
import { loadBoard } from "../api/load-board.ts";
import { fetchBytes } from "../api/modules.ts";
import type { RecordFile } from "../api/record-file.ts";
import { openFile } from "../api/records.ts";
import { writtenText } from "../ui/written-text.ts";
import { faultIn, readGameOptions } from "./settings.ts";

/** The record written between the tags. Children that fill a slot are not part of it. */
export function inlineText(element: Element): string {
  const isContent = (child: Node): boolean => !(child instanceof Element && child.slot);
  return writtenText([...element.childNodes].filter(isContent)).trim();
}

async function download(address: string, signal: AbortSignal): Promise<BufferSource> {
  try {
    return await fetchBytes(new URL(address, document.baseURI), () => signal.throwIfAborted());
  } catch (cause) {
    throw failure("fetch-failed", `${address} did not load (${(cause as Error).message})`, cause);
  }
}

function documentParsed(): Promise<unknown> | undefined {
  if (document.readyState !== "loading") {
    return undefined;
  }
  return new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
}

/** Gives a game the rules and komi that attributes name, and keeps its moves. */
export function applyTerms(element: Element, game: Game, names: readonly string[]): void {
  const { rules, captureTarget, komi } = readGameOptions(element);
  commit(game, (core) => {
    if (names.includes("rules")) {
      core.setRules(rules ?? "japanese", whole(captureTarget ?? 1, "the capture target", 1));
    }
    if (names.includes("komi")) {
      core.setKomi(optionalNumber(komi, "komi"));
    }
  });
}

/** Markdown makes a link of `AW[aa](;B[ab])`. A bare address that it has made a link of is whole. */
function hasMadeUpLink(element: Element): boolean {
  const links = [...element.querySelectorAll(":is(a, img):not([slot], :scope > [slot] *)")];
  return links.some(({ textContent }) => !/[.@]/.test(textContent ?? ""));
}

/** It also ends a paragraph, and the element with it, at an empty line or at a line like a list's. */
function isCutByParagraph(element: Element, file: RecordFile): boolean {
  const endsParagraph = element.parentElement?.localName === "p" && !element.nextSibling;
  return endsParagraph && file.game(file.count - 1).warnings.some(({ code }) => code === "cut-off");
}

function mangled(): Error {
  const advice = "put the tag inside a <div>, with no empty line";
  return failure("mangled-content", `Markdown has changed the record: ${advice}`);
}

/** A record, or with none in `src` or inside the element, a new game. */
export async function loadContent(
  element: Element,
  signal: AbortSignal,
): Promise<RecordFile | Game> {
  // In the default mode, a problem would be shown solved.
  const fault = faultIn(element, "mode");
  if (fault) {
    throw fault;
  }
  const address = element.getAttribute("src");
  const [bytes] = await Promise.all([
    address && download(address, signal),
    loadBoard(address || inlineText(element) ? "review" : "play"),
    documentParsed(),
  ]);
  signal.throwIfAborted();
  if (bytes) {
    return openFile(bytes, element.getAttribute("encoding") || undefined);
  }
  if (hasMadeUpLink(element)) {
    throw mangled();
  }
  const text = inlineText(element);
  if (!text) {
    return new Game(readGameOptions(element));
  }
  const file = await openFile(text);
  if (isCutByParagraph(element, file)) {
    throw mangled();
  }
  return file;
}

/** One game of a file, on the terms that the attributes give. */
export function gameOf(element: Element, file: RecordFile, index: number): Game {
  const game = file.game(index);
  const overridden = ["rules", "komi"].filter((name) => element.hasAttribute(name));
  applyTerms(element, game, overridden);
  for (const { code, detail } of game.warnings) {
    if (code === "guessed-encoding") {
      console.warn(
        `Tengen guessed ${detail} for this file. If that is wrong, set "encoding".`,
        element,
      );
    }
  }
  return game;
}
