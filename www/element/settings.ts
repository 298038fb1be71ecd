// What the element's attributes mean.

import { badArgument, LARGEST_WHOLE } from "../api/check.ts";
import type { Level } from "../api/levels.ts";
import type { Color, GameOptions, RulesName } from "../api/types.ts";
import { boardCatalogue } from "../messages/board.ts";
import type { Mode } from "./mode.ts";

const MODES: Mode[] = ["play", "review", "diagram", "problem", "edit"];

export const OVERLAYS = ["groups", "territory", "liberties", "atari"] as const;
export type Overlay = (typeof OVERLAYS)[number];

const DEFAULT_LEVEL = 2;
const LAST_FEW_MOVES = 5;

/** The attributes that fall back to their default, with what they take, as a pattern and in words. */
const FORMS: Record<string, [RegExp, string]> = {
  mode: [new RegExp(`^(${MODES.join("|")})?$`), `one of ${MODES.join(", ")}`],
  overlays: [new RegExp(`^(${OVERLAYS.join("|")}|none|[\\s,])*$`), `any of ${OVERLAYS.join(", ")}`],
  crop: [/^(auto|none|[a-z]\d+ *: *[a-z]\d+)?$/, "auto, none or two corners, as in A1:H6"],
  numbers: [/^(none|last|all|\d*)$/, "none, last, all or a number"],
  opponent: [/^([1-8]\b|black|white|[\s,])*$|^(true|false|off|none|no|0)$/, "a level from 1 to 8"],
  index: [/^(0*[1-9]\d*)?$/, "a game's number, from 1"],
  move: [/^\d*$/, "a move's number"],
};

/** What an attribute takes, in words, if this value is not that. */
export function expectedOf(name: string, value: string): string | undefined {
  const [pattern, expected] = FORMS[name] ?? [];
  return pattern?.test(value) ? undefined : expected;
}

/** What is wrong with an attribute's value, if anything is. */
export function faultIn(element: Element, name: string): Error | undefined {
  const expected = expectedOf(name, element.getAttribute(name)?.trim().toLowerCase() ?? "");
  return expected ? badArgument(name, expected) : undefined;
}

export interface Settings {
  mode: Mode;
  overlays: Overlay[];
  hasCoordinates: boolean;
  crop: string;
  /** How many of the latest moves show their numbers. */
  numberedMoves: number;
  caption: string | undefined;
  opponent: { level: Level; color: Color } | undefined;
  hasSound: boolean;
  hasAnalysis: boolean;
  language: string;
}

function words(text: string): string[] {
  return text.toLowerCase().match(/[^\s,]+/g) ?? [];
}

function isOn(value: string | null, byDefault: boolean): boolean {
  return value === null ? byDefault : !/^(false|off|none|no|0)$/i.test(value.trim());
}

export function numberedMoves(value: string): number {
  if (value === "last") {
    return LAST_FEW_MOVES;
  }
  return value === "all" || value === "" ? LARGEST_WHOLE : Math.max(0, Number(value) | 0);
}

function opponent(value: string | null): Settings["opponent"] {
  if (!isOn(value, false)) {
    return undefined;
  }
  const level = Number(value?.match(/[1-8]/)?.[0] ?? DEFAULT_LEVEL) as Level;
  return { level, color: words(value ?? "").includes("black") ? "black" : "white" };
}

/** The nearest `lang`, looking out of shadow trees too, else the browser's languages. */
function languageAround(element: Element): string {
  const declared = element.closest("[lang]")?.getAttribute("lang");
  const root = element.getRootNode();
  if (!declared && root instanceof ShadowRoot) {
    return languageAround(root.host);
  }
  return boardCatalogue.pick(declared ? [declared] : navigator.languages);
}

export function readSettings(element: Element): Settings {
  const attribute = (name: string): string | null => element.getAttribute(name);
  const isLive = attribute("live");
  const mode =
    MODES.find((known) => !isLive && known === attribute("mode")?.trim().toLowerCase()) ?? "play";
  const usualOverlays = { diagram: "", problem: "groups" }[mode as string] ?? "groups territory";
  const overlays = words(attribute("overlays") ?? usualOverlays);
  const isCropped = mode === "diagram" || mode === "problem";
  return {
    mode,
    overlays: OVERLAYS.filter((overlay) => overlays.includes(overlay)),
    hasCoordinates: isOn(attribute("coordinates"), true),
    crop: attribute("crop")?.trim().toLowerCase() ?? (isCropped ? "auto" : ""),
    numberedMoves: numberedMoves(
      attribute("numbers")?.trim().toLowerCase() ?? (mode === "diagram" ? "all" : "none"),
    ),
    caption: attribute("caption")?.trim(),
    opponent: mode === "play" && !isLive ? opponent(attribute("opponent")) : undefined,
    hasSound: isOn(attribute("sound"), false),
    hasAnalysis: isOn(attribute("analysis"), false),
    language: languageAround(element),
  };
}

/** `9`, or `9x13` for a width and a height. */
export function readSize(element: Element): [number, number] | undefined {
  const sides = element.getAttribute("size")?.split(/[x×:,]/i);
  return sides && [Number(sides[0]), Number(sides.at(-1))];
}

/** Values that make no sense are passed on, so that the game can say what is wrong. */
export function readGameOptions(element: Element): GameOptions {
  const number = (name: string): number | undefined =>
    element.hasAttribute(name) ? Number(element.getAttribute(name)) : undefined;
  const [rules, target] = words(element.getAttribute("rules") ?? "");
  return {
    size: readSize(element),
    rules: rules as RulesName | undefined,
    captureTarget: target === undefined ? undefined : Number(target),
    komi: number("komi"),
    handicap: number("handicap"),
  };
}
