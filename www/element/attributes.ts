import type { Mode } from "./mode.ts";
import { readSettings } from "./settings.ts";

/** @internal */
export const ATTRIBUTES = [
  "mode",
  "src",
  "live",
  "encoding",
  "index",
  "size",
  "rules",
  "komi",
  "handicap",
  "move",
  "overlays",
  "coordinates",
  "crop",
  "numbers",
  "caption",
  "opponent",
  "sound",
  "analysis",
] as const;

/** A server has no elements, but may still import this module. */
const ElementBase: typeof HTMLElement = globalThis.HTMLElement ?? class {};

/** The properties that mirror the board's attributes. Setting null removes the attribute. */
export class BoardAttributes extends ElementBase {
  /** `play`, `review`, `diagram`, `problem` or `edit`. */
  get mode(): Mode {
    return readSettings(this).mode;
  }
  set mode(value: Mode | null) {
    this.reflect("mode", value);
  }

  /** The address of a record, relative to the page. */
  get src(): string | null {
    return this.getAttribute("src");
  }
  set src(value: string | null) {
    this.reflect("src", value);
  }

  /** The address of a seat in a live game, for watching one, or of a shared board. It takes the place of a record. */
  get live(): string | null {
    return this.getAttribute("live");
  }
  set live(value: string | null) {
    this.reflect("live", value);
  }

  /** How the file is encoded, such as `big5`, where it does not say so and the guess is wrong. */
  get encoding(): string | null {
    return this.getAttribute("encoding");
  }
  set encoding(value: string | null) {
    this.reflect("encoding", value);
  }

  /** Lines each way, or width and height as in `9x13`. */
  get size(): number | string | null {
    const value = this.getAttribute("size");
    return Number(value) || value;
  }
  set size(value: number | string | readonly [number, number] | null) {
    this.reflect("size", Array.isArray(value) ? value.join("x") : value);
  }

  /** A rule set's name. `capture 3` gives Capture Go a target. */
  get rules(): string | null {
    return this.getAttribute("rules");
  }
  set rules(value: string | null) {
    this.reflect("rules", value);
  }

  /** White's extra points. */
  get komi(): number | null {
    return this.#number("komi");
  }
  set komi(value: number | null) {
    this.reflect("komi", value);
  }

  /** How many fixed handicap stones Black has. */
  get handicap(): number | null {
    return this.#number("handicap");
  }
  set handicap(value: number | null) {
    this.reflect("handicap", value);
  }

  /** Any of `groups`, `territory`, `liberties` and `atari`, or `none`. */
  get overlays(): string {
    return readSettings(this).overlays.join(" ") || "none";
  }
  set overlays(value: string | readonly string[] | null) {
    this.reflect("overlays", value);
  }

  /** Whether letters and numbers stand round the board. */
  get coordinates(): boolean {
    return readSettings(this).hasCoordinates;
  }
  set coordinates(value: boolean | null) {
    this.reflect("coordinates", value);
  }

  /** `auto`, `none`, or two corners as in `A1:H6`. */
  get crop(): string | null {
    return this.getAttribute("crop");
  }
  set crop(value: string | null) {
    this.reflect("crop", value);
  }

  /** Which moves show numbers: `none`, `last`, `all`, or how many of the latest. */
  get numbers(): string | null {
    return this.getAttribute("numbers");
  }
  set numbers(value: string | number | null) {
    this.reflect("numbers", value);
  }

  /** The words under a diagram. When empty, they are the record's own. */
  get caption(): string | null {
    return this.getAttribute("caption");
  }
  set caption(value: string | null) {
    this.reflect("caption", value);
  }

  /** The computer's level from 1 to 8, and its colour if not White: `3` or `3 black`. */
  get opponent(): string | null {
    return this.getAttribute("opponent");
  }
  set opponent(value: string | number | null) {
    this.reflect("opponent", value);
  }

  /** Whether stones and captures make a sound. */
  get sound(): boolean {
    return readSettings(this).hasSound;
  }
  set sound(value: boolean | null) {
    this.reflect("sound", value);
  }

  /** Whether a review starts with the engine's analysis switched on. */
  get analysis(): boolean {
    return readSettings(this).hasAnalysis;
  }
  set analysis(value: boolean | null) {
    this.reflect("analysis", value);
  }

  /** @internal */
  protected reflect(name: string, value: unknown): void {
    if (value === null || value === undefined) {
      this.removeAttribute(name);
    } else {
      this.setAttribute(name, String(value));
    }
  }

  /** @internal Properties that a script set before the element was defined hide the real ones. */
  protected adoptEarlyProperties(names: readonly string[]): void {
    for (const name of names.filter((each) => Object.hasOwn(this, each))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
  }

  #number(name: string): number | null {
    return this.hasAttribute(name) ? Number(this.getAttribute(name)) : null;
  }
}
