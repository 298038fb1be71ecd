// What a pupil hands in, as a short code: `#in1.<bytes>`. docs/storage.md gives the layout.

import { type Attempt, OUTCOMES } from "../library/progress/attempts.ts";
import { fromBase64Url, toBase64Url } from "../share/links.ts";
import { hashOf, KEY_BITS } from "./pages.ts";

const VERSION = "1";
export const LONGEST_NAME = 40;
const POINT_BITS = 10;
/** No board has this point, so it stands for a pass. */
const PASS = 2 ** POINT_BITS - 1;
const LARGEST_MOVE_NUMBER = 63;
const CHECKSUM_BYTES = 3;
/** The characters that hold the code's length, which takes three bytes. */
const LENGTH_CHARACTERS = 4;

export interface HandIn {
  setId: string;
  name: string;
  /** In seconds since 1970. */
  time: number;
  /** By problem key. */
  attempts: Record<string, Attempt>;
}

/** `name` is given as far as it can be made out, and `line` is where the link stands in the text. */
export interface Unreadable {
  fault: "damaged" | "newer";
  name: string;
  line: number;
}

function bytesOf(number: number, count: number): number[] {
  const byteAt = (place: number): number => Math.floor(number / 256 ** place) % 256;
  return Array.from({ length: count }, (_, index) => byteAt(count - 1 - index));
}

function checksumOf(bytes: Iterable<number>): number[] {
  return bytesOf(hashOf([...bytes].join()), CHECKSUM_BYTES);
}

function attemptBytes([key, { outcome, wrong }]: [string, Attempt]): number[] {
  const head = bytesOf(OUTCOMES.indexOf(outcome) * 2 ** KEY_BITS + Number(key), 3);
  const number = Math.min(wrong?.number ?? 0, LARGEST_MOVE_NUMBER);
  const move = wrong ? number * 2 ** POINT_BITS + (wrong.point ?? PASS) : 0;
  return outcome === "right" ? head : [...head, ...bytesOf(move, 2)];
}

/** A name as it is handed in: one line, and not too long. */
export function tidyName(typed: string): string {
  const line = typed.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
  return [...line].slice(0, LONGEST_NAME).join("");
}

export function encodeHandIn({ setId, name, time, attempts }: HandIn): string {
  const nameBytes = new TextEncoder().encode(tidyName(name));
  const body = [
    nameBytes.length,
    ...nameBytes,
    ...bytesOf(Number.parseInt(setId, 16), 4),
    ...bytesOf(time, 5),
    ...Object.entries(attempts).flatMap(attemptBytes),
  ];
  const sealed = [...body, ...checksumOf(body)];
  return toBase64Url(Uint8Array.from([...bytesOf(sealed.length, 3), ...sealed]));
}

export function handInFragment(handIn: HandIn): string {
  return `#in${VERSION}.${encodeHandIn(handIn)}`;
}

class Cursor {
  #place = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isAtEnd(): boolean {
    return this.#place >= this.bytes.length;
  }

  number(count: number): number {
    return this.#take(count).reduce((sum, byte) => sum * 256 + byte, 0);
  }

  name(): string {
    return tidyName(new TextDecoder().decode(this.#take(this.number(1))));
  }

  #take(count: number): Uint8Array {
    this.#place += count;
    return this.bytes.subarray(this.#place - count, this.#place);
  }
}

/** Base64 cannot end in one lone character, as a code that is cut off may. */
function bytesIn(code: string): Uint8Array {
  return fromBase64Url(code.length % 4 === 1 ? code.slice(0, -1) : code);
}

function readAttempt(cursor: Cursor): [string, Attempt] {
  const head = cursor.number(3);
  const outcome = OUTCOMES[head >> KEY_BITS] ?? "skipped";
  const move = outcome === "right" ? 0 : cursor.number(2);
  const [number, point] = [move >> POINT_BITS, move & PASS];
  const wrong = number > 0 ? { number, point: point === PASS ? undefined : point } : undefined;
  return [String(head % 2 ** KEY_BITS), wrong ? { outcome, wrong } : { outcome }];
}

/** The code says how long it is, so whatever a chat has glued to its end is ignored. */
export function decodeHandIn(text: string): HandIn | undefined {
  const code = text.match(/^[\w-]*/)?.[0] ?? "";
  const length = new Cursor(bytesIn(code.slice(0, LENGTH_CHARACTERS))).number(3);
  const sealed = bytesIn(
    code.slice(LENGTH_CHARACTERS, LENGTH_CHARACTERS + Math.ceil((length * 4) / 3)),
  );
  const body = sealed.subarray(0, -CHECKSUM_BYTES);
  if (sealed.length !== length || checksumOf(body).join() !== sealed.subarray(body.length).join()) {
    return undefined;
  }
  const cursor = new Cursor(body);
  const name = cursor.name();
  const setId = cursor.number(4).toString(16).padStart(8, "0");
  const time = cursor.number(5);
  const attempts: [string, Attempt][] = [];
  while (!cursor.isAtEnd) {
    attempts.push(readAttempt(cursor));
  }
  return { setId, name, time, attempts: Object.fromEntries(attempts) };
}

/** A link that has been through a redirect has its `#` escaped. */
const LINK_START = /(?:#|%23)in(\d+)\./g;

export function countHandIns(text: string): number {
  return text.match(LINK_START)?.length ?? 0;
}

/** Every hand-in in a text such as a chat log. Mail may have broken a link into quoted lines. */
export function findHandIns(text: string): (HandIn | Unreadable)[] {
  const [preface = "", ...parts] = text.split(LINK_START);
  const found: (HandIn | Unreadable)[] = [];
  let line = preface.split("\n").length;
  for (let index = 0; index < parts.length; index += 2) {
    const [version, rest = ""] = [parts[index], parts[index + 1]];
    const code = rest.replace(/[\s>\u200b\u00ad]+|\\(?=[_-])/g, "");
    if (version === VERSION) {
      found.push(decodeHandIn(code) ?? { fault: "damaged", name: nameIn(rest), line });
    } else {
      found.push({ fault: "newer", name: "", line });
    }
    line += rest.split("\n").length - 1;
  }
  return found;
}

function nameIn(damaged: string): string {
  const bytes = bytesIn(damaged.match(/^[\w-]{4}([\w-]{0,220})/)?.[1] ?? "");
  const name = new Cursor(bytes).name();
  return bytes.length > (bytes[0] ?? 0) && !name.includes("\ufffd") ? name : "";
}
