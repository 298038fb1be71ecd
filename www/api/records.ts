import { notReady } from "./board-use.ts";
import * as check from "./check.ts";
import { asFailure } from "./errors.ts";
import { type Game, isGame } from "./game.ts";
import { loadBoard, maxFileBytes, readIfSgf, requireInit } from "./load-board.ts";
import { onDemand } from "./modules.ts";
import { RecordFile } from "./record-file.ts";
import type { FileContent } from "./types.ts";

/** @internal */
export interface ReadFile {
  games: [Game, ...Game[]];
  encoding: string | undefined;
}

/** One byte past the limit is enough for the core to refuse, without a copy of the rest. */
function contentOf(input: FileContent): string | Uint8Array {
  const enough = maxFileBytes() + 1;
  if (typeof input === "string") {
    return input.slice(0, enough);
  }
  if (!ArrayBuffer.isView(input) && !(input instanceof ArrayBuffer)) {
    throw check.badArgument("the record", "text or bytes");
  }
  try {
    const bytes = ArrayBuffer.isView(input)
      ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
      : new Uint8Array(input);
    return bytes.subarray(0, enough);
  } catch {
    throw check.badArgument("the record", "in a buffer that is not detached");
  }
}

function utf8Text(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** The board module reads SGF in UTF-8 by itself. */
function openIfSgf(content: string | Uint8Array, encoding?: string): RecordFile | undefined {
  const isText = typeof content === "string";
  const text = isText ? content : encoding === undefined ? utf8Text(content) : undefined;
  const reader = text === undefined ? undefined : readIfSgf(text);
  return reader && new RecordFile(reader, isText ? undefined : "utf-8");
}

type Converter = typeof import("./convert.ts");
const importConverter = onDemand(() => import("./convert.ts"));
let converter: Converter | undefined;

/** @internal For every other format and encoding. */
export async function loadConverter(): Promise<Converter> {
  try {
    converter = await importConverter();
    return converter;
  } catch (thrown) {
    throw asFailure(thrown, "wasm-failed");
  }
}

/** @internal Reads any file, and fetches no more code than that file needs. */
export async function openFile(input: FileContent, encoding?: string): Promise<RecordFile> {
  await loadBoard("review");
  const content = contentOf(input);
  return openIfSgf(content, encoding) ?? (await loadConverter()).convert(content, encoding);
}

function whole(file: RecordFile): ReadFile {
  return { games: file.allGames(), encoding: file.encoding };
}

/** @internal As `readGames`, with the encoding. Only SGF in UTF-8 is sure to need no `loadFile`. */
export function readFile(input: FileContent, encoding?: string): ReadFile {
  requireInit("review");
  const content = contentOf(input);
  const file = openIfSgf(content, encoding) ?? converter?.convertNow(content, encoding);
  if (!file) {
    throw notReady();
  }
  return whole(file);
}

/** @internal */
export async function loadFile(input: FileContent, encoding?: string): Promise<ReadFile> {
  return whole(await openFile(input, encoding));
}

/**
 * Reads SGF, GIB, NGF, UGF, a position in text, or a zip of these. Each game stands at the end of
 * its main line. `encoding`, such as `big5`, overrides the guess for bytes.
 */
export function readGames(input: FileContent, options?: { encoding?: string }): Game[] {
  const { encoding } = check.options(options, "options");
  return readFile(input, encoding === undefined ? undefined : check.text(encoding, "encoding"))
    .games;
}

/** Writes the games as one SGF collection. */
export function writeGames(games: readonly Game[]): string {
  if (!Array.isArray(games) || games.findIndex((game) => !isGame(game)) >= 0) {
    throw check.badArgument("games", "an array of games");
  }
  return games.map((game) => game.toSgf()).join("");
}
