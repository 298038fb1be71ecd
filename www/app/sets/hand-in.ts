// What a pupil hands in, as a short code: `#in2.<bytes>`. docs/storage.md gives the layout.

import type { Answer } from "../../api/exercise.ts";
import { type Attempt, lineEndingIn, OUTCOMES } from "../library/progress/attempts.ts";
import { fromBase64Url, toBase64Url } from "../share/links.ts";
import { hashOf, KEY_BITS } from "./keys.ts";

const VERSION = "2";
const FIRST_VERSION = "1";
export const LONGEST_NAME = 40;
/** A wrong answer with more moves or points than this is left out. */
const LONGEST_ANSWER = 255;
const ANSWER_KINDS = { none: 0, moves: 1, taps: 2, count: 3 };
/** These are added, so that nothing negative is written: a pass, or a lead for White. */
const MOVE_OFFSET = 2;
const HUNDREDTHS_OFFSET = 2 ** 31;
/** Version 1 has a wrong move's number and its point in two bytes. The last point is a pass. */
const POINTS = 1024;
const CHECKSUM_BYTES = 3;
/** The characters that hold the code's length, which takes three bytes. */
const LENGTH_CHARACTERS = 4;

export interface HandIn {
  /** As it is stored: what follows `#in`, or in version 1, what follows `#in1.`. */
  code: string;
  setId: string;
  name: string;
  /** Version 1 has none. */
  pupil: number | undefined;
  /** Higher in a pupil's later code. In version 1 it is their clock. */
  serial: number;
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

function answerBytes(answer: Answer | undefined): number[] {
  if (answer && "count" in answer) {
    return [ANSWER_KINDS.count, ...bytesOf(Math.round(100 * answer.count) + HUNDREDTHS_OFFSET, 4)];
  }
  const points = answer && ("moves" in answer ? answer.moves : answer.taps);
  if (!points || points.length > LONGEST_ANSWER) {
    return [ANSWER_KINDS.none];
  }
  const bytes = points.flatMap((point) => bytesOf(point + MOVE_OFFSET, 2));
  return [ANSWER_KINDS["moves" in answer ? "moves" : "taps"], points.length, ...bytes];
}

function attemptBytes([key, { outcome, wrong }]: [string, Attempt]): number[] {
  const head = bytesOf(OUTCOMES.indexOf(outcome) * 2 ** KEY_BITS + Number(key), 3);
  return outcome === "right" ? head : [...head, ...answerBytes(wrong)];
}

/** A name as it is handed in: one line, and not too long. */
export function tidyName(typed: string): string {
  const line = typed.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ").trim();
  return [...line].slice(0, LONGEST_NAME).join("");
}

export function handInFragment({
  setId,
  name,
  pupil = 0,
  serial,
  attempts,
}: Omit<HandIn, "code">): string {
  const nameBytes = new TextEncoder().encode(tidyName(name));
  const body = [
    nameBytes.length,
    ...nameBytes,
    ...bytesOf(Number.parseInt(setId, 16), 4),
    ...bytesOf(pupil, 4),
    ...bytesOf(serial, 3),
    ...Object.entries(attempts).flatMap(attemptBytes),
  ];
  const sealed = [...body, ...checksumOf(body)];
  return `#in${VERSION}.${toBase64Url(Uint8Array.from([...bytesOf(sealed.length, 3), ...sealed]))}`;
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

function readAnswer(cursor: Cursor): Answer | undefined {
  const kind = cursor.number(1);
  if (kind === ANSWER_KINDS.none) {
    return undefined;
  }
  if (kind === ANSWER_KINDS.count) {
    return { count: (cursor.number(4) - HUNDREDTHS_OFFSET) / 100 };
  }
  const points = Array.from({ length: cursor.number(1) }, () => cursor.number(2) - MOVE_OFFSET);
  return kind === ANSWER_KINDS.moves ? { moves: points } : { taps: points };
}

function readFirstVersionsMove(cursor: Cursor): Answer | undefined {
  const move = cursor.number(2);
  const [number, point] = [Math.floor(move / POINTS), move % POINTS];
  return number > 0 ? lineEndingIn(number, point === POINTS - 1 ? undefined : point) : undefined;
}

function readAttempt(cursor: Cursor, readWrong: typeof readAnswer): [string, Attempt] {
  const head = cursor.number(3);
  const outcome = OUTCOMES[head >> KEY_BITS] ?? "skipped";
  const wrong = outcome === "right" ? undefined : readWrong(cursor);
  return [String(head % 2 ** KEY_BITS), wrong ? { outcome, wrong } : { outcome }];
}

/** How many bytes a code says that it has, and the character at which they end. */
function extentOf(code: string): { length: number; end: number } {
  const head = code.match(/^[\w-]*/)?.[0].slice(0, LENGTH_CHARACTERS) ?? "";
  const length = new Cursor(bytesIn(head)).number(3);
  return { length, end: LENGTH_CHARACTERS + Math.ceil((length * 4) / 3) };
}

/** The code says how long it is, so whatever a chat has glued to its end is ignored. */
export function decodeHandIn(text: string): HandIn | undefined {
  const prefix = text.startsWith(`${VERSION}.`) ? `${VERSION}.` : "";
  const code = text.slice(prefix.length).match(/^[\w-]*/)?.[0] ?? "";
  const { length, end } = extentOf(code);
  const sealed = bytesIn(code.slice(LENGTH_CHARACTERS, end));
  const body = sealed.subarray(0, -CHECKSUM_BYTES);
  if (sealed.length !== length || checksumOf(body).join() !== sealed.subarray(body.length).join()) {
    return undefined;
  }
  const cursor = new Cursor(body);
  const name = cursor.name();
  const setId = cursor.number(4).toString(16).padStart(8, "0");
  const [pupil, serial] = prefix
    ? [cursor.number(4), cursor.number(3)]
    : [undefined, cursor.number(5)];
  const attempts: [string, Attempt][] = [];
  while (!cursor.isAtEnd) {
    attempts.push(readAttempt(cursor, prefix ? readAnswer : readFirstVersionsMove));
  }
  return {
    code: prefix + code.slice(0, end),
    setId,
    name,
    pupil,
    serial,
    attempts: Object.fromEntries(attempts),
  };
}

/** A link that has been through a redirect has its `#` escaped. */
const LINK_START = /(?:#|%23)in(\d+)\./g;

export function countHandIns(text: string): number {
  return text.match(LINK_START)?.length ?? 0;
}

/** Chat programs take a last `-` or `_` for punctuation, and drop it. The checksum tells which it was. */
function decodeMended(prefix: string, code: string): HandIn | undefined {
  const start = code.slice(0, extentOf(code).end - 1);
  const readings = [code, `${start}-`, `${start}_`];
  return readings.map((each) => decodeHandIn(prefix + each)).find(Boolean);
}

/** Every hand-in in a text such as a chat log. Mail may have broken a link into quoted lines. */
export function findHandIns(text: string): (HandIn | Unreadable)[] {
  const [preface = "", ...parts] = text.split(LINK_START);
  const found: (HandIn | Unreadable)[] = [];
  let line = preface.split("\n").length;
  for (let index = 0; index < parts.length; index += 2) {
    const [version, rest = ""] = [parts[index], parts[index + 1]];
    const code = rest.replace(/[\s>\u200b\u00ad]+|\\(?=[_-])/g, "");
    if (version === VERSION || version === FIRST_VERSION) {
      found.push(
        decodeMended(version === VERSION ? `${version}.` : "", code) ?? {
          fault: "damaged",
          name: nameIn(rest),
          line,
        },
      );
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
