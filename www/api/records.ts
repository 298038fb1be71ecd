import { maxFileBytes, type Reader, readBytes, readText } from "../generated/board.js";
import * as check from "./check.ts";
import { adopt, Game } from "./game.ts";
import { requireInit } from "./init.ts";
import type { FileContent } from "./types.ts";

function open(input: FileContent, encoding: string | undefined): Reader {
  // One byte past the limit is enough for the core to refuse, without a copy of the rest.
  const enough = maxFileBytes() + 1;
  if (typeof input === "string") {
    return readText(input.slice(0, enough));
  }
  if (!ArrayBuffer.isView(input) && !(input instanceof ArrayBuffer)) {
    throw check.badArgument("the record", "text or bytes");
  }
  const bytes = ArrayBuffer.isView(input)
    ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength)
    : new Uint8Array(input);
  return readBytes(bytes.subarray(0, enough), encoding);
}

/** @internal As `readGames`, with the encoding that the bytes were read in. */
export function readFile(
  input: FileContent,
  encoding?: string,
): { games: [Game, ...Game[]]; encoding: string | undefined } {
  requireInit();
  const reader = open(input, encoding);
  const games: Game[] = [];
  for (let core = reader.nextGame(); core; core = reader.nextGame()) {
    const warnings: { code: string; detail: string }[] = reader.warnings();
    const illegalMoves = core.illegalMoves();
    if (illegalMoves.length > 0) {
      warnings.push({ code: "illegal-move", detail: illegalMoves.slice(0, 20).join(", ") });
    }
    games.push(adopt(core, warnings));
  }
  const file = { games: games as [Game, ...Game[]], encoding: reader.encoding() };
  reader.free();
  return file;
}

/**
 * Reads SGF, GIB, NGF, UGF or a position in text. Each game stands at the end of its main line.
 * `encoding`, such as `big5`, overrides the guess for bytes.
 */
export function readGames(input: FileContent, options?: { encoding?: string }): Game[] {
  const { encoding } = check.options(options, "options");
  return readFile(input, encoding === undefined ? undefined : check.text(encoding, "encoding"))
    .games;
}

/** Writes the games as one SGF collection. */
export function writeGames(games: readonly Game[]): string {
  if (!Array.isArray(games) || games.findIndex((game) => !(game instanceof Game)) >= 0) {
    throw check.badArgument("games", "an array of games");
  }
  return games.map((game) => game.toSgf()).join("");
}
