// Where an element's game comes from: `src`, the text inside it, or its attributes.

import { optionalNumber, whole } from "../api/check.ts";
import { failure } from "../api/errors.ts";
import { change, Game } from "../api/game.ts";
import { init } from "../api/init.ts";
import { readFile } from "../api/records.ts";
import { faultIn, readGameOptions } from "./settings.ts";

/** The record written between the tags. Children that fill a slot are not part of it. */
export function inlineText(element: Element): string {
  const parts = [...element.childNodes].map((child) => {
    if (child instanceof HTMLTemplateElement) {
      return child.content.textContent;
    }
    if (child instanceof HTMLBRElement) {
      return child.nextSibling?.textContent?.startsWith("\n") ? "" : "\n";
    }
    const isContent = child instanceof Text || (child instanceof Element && !child.slot);
    return isContent ? child.textContent : "";
  });
  return parts.join("").trim();
}

async function download(address: string, signal: AbortSignal): Promise<ArrayBuffer> {
  try {
    const response = await fetch(address, { signal });
    if (!response.ok) {
      throw new Error(`HTTP ${response.status}`);
    }
    return await response.arrayBuffer();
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
  change(game, (core) => {
    if (names.includes("rules")) {
      core.setRules(rules ?? "japanese", whole(captureTarget ?? 1, "the capture target", 1));
    }
    if (names.includes("komi")) {
      core.setKomi(optionalNumber(komi, "komi"));
    }
  });
}

export async function loadGame(element: Element, signal: AbortSignal): Promise<Game> {
  // In the default mode, a problem would be shown solved.
  const fault = faultIn(element, "mode");
  if (fault) {
    throw fault;
  }
  const address = element.getAttribute("src");
  const [bytes] = await Promise.all([
    address && download(address, signal),
    init(),
    documentParsed(),
  ]);
  signal.throwIfAborted();
  const content = bytes || inlineText(element);
  if (!content) {
    return new Game(readGameOptions(element));
  }
  const [game] = readFile(content).games;
  const overridden = ["rules", "komi"].filter((name) => element.hasAttribute(name));
  applyTerms(element, game, overridden);
  return game;
}
