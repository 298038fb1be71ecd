// A whole game in an address's fragment, which browsers never send to a server.

import { failure } from "../../api/errors.ts";
import { commit, coreOf, type ReadonlyGame } from "../../api/game.ts";
import { readFile } from "../../api/records.ts";
import { maxFileBytes } from "../../generated/board.js";
import { restore, shorten } from "./link-text.ts";

const VERSION = "1";
/** The letter in a link for the screen that opens it. */
const SCREENS = { g: "play", r: "review", t: "teach", p: "problem" } as const;
/** Any link may stand for this many characters of SGF. */
const ALWAYS_ALLOWED = 4_000_000;
/** Real records are a few times as long as their links. One made to fill the memory is far longer. */
const MOST_SGF_PER_CHARACTER = 25;

type LinkScreen = (typeof SCREENS)[keyof typeof SCREENS];

export function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

async function requireStreams(): Promise<void> {
  if (!globalThis.DecompressionStream) {
    await import("./compression-streams.ts");
  }
}

/** The zlib format ends in a checksum, which is how a cut-off link is noticed. */
async function pack(text: string): Promise<Uint8Array> {
  await requireStreams();
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(packed).arrayBuffer());
}

/** Stops at the limit, so that a small link cannot fill the memory. */
async function unpack(bytes: Uint8Array<ArrayBuffer>, longest: number): Promise<string> {
  await requireStreams();
  // A browser unpacks each piece whole, at up to a thousand times its size.
  const PIECE = 1024;
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset < bytes.length) {
        controller.enqueue(bytes.subarray(offset, offset + PIECE));
        offset += PIECE;
      } else {
        controller.close();
      }
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > longest) {
      await reader.cancel();
      throw failure("link-too-large", "the link unpacks past the limit");
    }
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

export async function packSgf(sgf: string): Promise<string> {
  const data = toBase64Url(await pack(shorten(sgf)));
  // It is better to refuse now than to let someone send a link that will not open.
  await unpackSgf(data);
  return data;
}

/** Chat programs cut a last `-` or `_` off a link. Readers stop at the dot, as every release's do. */
export function safeForChats(link: string): string {
  return /[-_]$/.test(link) ? `${link}.0` : link;
}

/** What the data may have been before a chat cut it. Only whole groups of four end in `-` or `_`. */
function mendings(data: string): string[] {
  return data.length % 4 === 0 ? [data] : [...mendings(`${data}-`), ...mendings(`${data}_`)];
}

/** The checksum tells whether a mending is right. */
export async function unpackSgf(data: string): Promise<string> {
  const allowed = Math.max(ALWAYS_ALLOWED, data.length * MOST_SGF_PER_CHARACTER);
  const longest = Math.min(allowed, maxFileBytes());
  const read = async (whole: string): Promise<string> => unpack(fromBase64Url(whole), longest);
  const text = await read(data).catch((fault: unknown) =>
    isTooLarge(fault) ? Promise.reject(fault) : Promise.any(mendings(data).map(read)),
  );
  return restore(text, longest);
}

function isTooLarge(fault: unknown): boolean {
  return /too-large/.test(String((fault as { code?: unknown }).code));
}

/** Why a link could not be read, as `link-too-large` or `link-cut-off`. */
export function linkFailure(cause: unknown): Error {
  const code = isTooLarge(cause) ? "link-too-large" : "link-cut-off";
  return failure(code, "the link cannot be read", cause);
}

/** What links start with: the address that the host has set, else this page's, whose query may hold tracking ids. */
export function baseAddress(): string {
  const setting = document.querySelector<HTMLMetaElement>('meta[name="tengen-base"]')?.content;
  return setting?.trim().replace(/#.*/, "") || location.href.replace(/[?#].*/, "");
}

/** An address on this page's own server, as others reach it. On a laptop's own screen the two differ. */
export function forOthers(address: string): string {
  return worksOnlyHere(address) ? baseAddress() + new URL(address).hash : address;
}

export function worksOnlyHere(address: string): boolean {
  const { protocol, hostname } = new URL(address, location.href);
  return protocol === "file:" || /^(.+\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1\]$/.test(hostname);
}

/** `#sgf1.<screen>.<node>.<packed SGF>`. */
export async function makeLink(
  game: ReadonlyGame,
  screen: Exclude<LinkScreen, "play">,
): Promise<string> {
  const letter = Object.entries(SCREENS).find(([, name]) => name === screen)?.[0];
  const node = coreOf(game).place();
  const data = await packSgf(game.toSgf());
  return `${baseAddress()}#sgf${VERSION}.${letter}.${node}.${data}`;
}

/** The fragment of the last link in a message. A record that only quotes a link has none. */
export function findLink(text: string): string | undefined {
  const isRecord = /\(\s*;\s*[A-Z]+\s*\[|^\$\$/m.test(text);
  return isRecord
    ? undefined
    : text
        .match(/#(sgf|set)\d+\.[\w.-]*|#(live|board|class|join)\/[0-9a-z/]+/g)
        ?.at(-1)
        ?.slice(1);
}

/** Throws `link-cut-off`, `link-too-large` or `link-newer`. */
export async function readLink(
  fragment: string,
): Promise<{ game: ReadonlyGame; screen: LinkScreen; id?: string }> {
  // Chat programs take the punctuation after a link for part of it.
  const [, version, letter, node, data, id] =
    fragment.match(/^sgf(\d+)\.(?:(\w)\.(\d+)\.([\w-]+)(?:\.i([0-9a-z]{10}))?)?/) ?? [];
  if (version !== undefined && version !== VERSION) {
    throw failure("link-newer", `the link is of version ${version}`);
  }
  try {
    const [game] = readFile(await unpackSgf(data ?? "")).games;
    if (game.warnings.some(({ code }) => code === "unplayable")) {
      throw new Error("no link is made for a game that cannot be shown");
    }
    commit(game, (core) => core.goToPlace(Number(node)));
    return { game, screen: SCREENS[letter as keyof typeof SCREENS] ?? "review", id };
  } catch (cause) {
    throw linkFailure(cause);
  }
}
