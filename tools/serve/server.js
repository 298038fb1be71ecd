// @ts-check
// A static file server, for `npm start`, the classroom and the tests.

import { readFile, stat } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";

export const LOOPBACK = "127.0.0.1";
const PORTS_TO_TRY = 20;

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".zip": "application/zip",
};

/** @typedef {{ status?: number, headers?: Record<string, string>, body?: string | Buffer }} Reply */
/** @typedef {(path: string) => Reply | Promise<Reply>} Responder */

/** @returns {Reply} */
function notFound() {
  return { status: 404, headers: { "content-type": "text/plain" }, body: "Not found\n" };
}

/**
 * @param {string} path
 * @returns {string}
 */
export function typeOf(path) {
  return TYPES[extname(path)] ?? "application/octet-stream";
}

/**
 * The file at a path below a folder. Nothing outside the folder is given.
 * @param {string} folder
 * @param {string} path
 * @returns {Promise<Reply>}
 */
export async function fileReply(folder, path) {
  const file = join(folder, path.endsWith("/") ? `${path}index.html` : path);
  const found = file.startsWith(join(folder, sep)) && (await stat(file).catch(() => undefined));
  if (!found) {
    return notFound();
  }
  if (found.isDirectory()) {
    const name = encodeURIComponent(path.slice(path.lastIndexOf("/") + 1));
    return { status: 302, headers: { location: `./${name}/` } };
  }
  return { headers: { "content-type": typeOf(file) }, body: await readFile(file) };
}

/**
 * @param {Responder} respond
 * @param {import("node:http").IncomingMessage} request
 * @returns {Promise<Reply>}
 */
async function replyTo(respond, { method, url = "/" }) {
  if (method !== "GET" && method !== "HEAD") {
    return { status: 405, headers: { allow: "GET, HEAD" } };
  }
  try {
    return await respond(decodeURIComponent(url.split("?")[0] ?? ""));
  } catch {
    return notFound();
  }
}

/**
 * Listens on the port, or on a later one if that is busy. Port 0 takes any free port.
 * @param {Responder} respond
 * @param {{ host?: string, port?: number }} [options]
 * @returns {Promise<{ port: number, close(): void }>}
 */
export async function serve(respond, { host = LOOPBACK, port = 0 } = {}) {
  const server = createServer(async (request, response) => {
    const { status = 200, headers, body } = await replyTo(respond, request);
    response.writeHead(status, { "cache-control": "no-cache", ...headers }).end(body);
  });
  const candidates = Array.from({ length: port === 0 ? 0 : PORTS_TO_TRY }, (_, i) => port + i);
  let failure;
  for (const candidate of [...candidates.filter((each) => each < 2 ** 16), 0]) {
    failure = await new Promise((resolve) => {
      server.removeAllListeners("error").once("error", resolve);
      server.listen(candidate, host, () => resolve(undefined));
    });
    if (failure?.code !== "EADDRINUSE") {
      break;
    }
  }
  if (failure) {
    throw failure;
  }
  return {
    port: /** @type {import("node:net").AddressInfo} */ (server.address()).port,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
