// Finds and compiles the wasm modules, in a page, a worker or Node.

import { asFailure, failure } from "./errors.ts";
import { STALL_MILLISECONDS, within } from "./patience.ts";

let filesFolder: URL | undefined;

/** For a site whose bundler has moved the scripts away from the other files. */
export function setFilesFolder(address: string | URL): void {
  const folder = `${address}`.replace(/\/?$/, "/");
  filesFolder = new URL(folder, globalThis.document?.baseURI ?? globalThis.location?.href);
}

/** Where one of the package's files is. A script that is no module knows no usual place. */
export function addressOf(name: string, usual: () => URL): URL {
  return filesFolder ? new URL(name, filesFolder) : usual();
}

/** Hears of each piece, with all that have arrived and their share. If it throws, the download ends. */
export type OnPiece = (pieces: Uint8Array<ArrayBuffer>[], share: number | undefined) => unknown;

/** The address ends in `?no-inline`, which keeps the file out of the scripts of the package. */
export async function fetchBytes(url: URL, onPiece?: OnPiece): Promise<BufferSource> {
  const fileSystem = globalThis.process?.getBuiltinModule?.("node:fs");
  if (url.protocol === "file:" && fileSystem) {
    return fileSystem.readFileSync(url);
  }
  const connection = new AbortController();
  try {
    const response = await within(STALL_MILLISECONDS, fetch(url, { signal: connection.signal }));
    const reader = response.ok && response.body?.getReader();
    if (!reader) {
      throw new Error(`HTTP ${response.status}`);
    }
    const length = Number(response.headers.get("content-length"));
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    for (let received = 0; ; ) {
      const { value } = await within(STALL_MILLISECONDS, reader.read());
      if (!value) {
        return await new Blob(pieces).arrayBuffer();
      }
      pieces.push(value);
      received += value.length;
      await onPiece?.(pieces, length > 0 ? received / length : undefined);
    }
  } catch (thrown) {
    // A stalled request would keep one of the browser's few connections.
    connection.abort();
    throw thrown;
  }
}

export async function compile(name: string, usual: () => URL): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await fetchBytes(addressOf(`${name}.wasm`, usual)));
  } catch (cause) {
    throw failure("wasm-failed", `Tengen's WebAssembly did not load: ${cause}`, cause);
  }
}

/** What wasm-bindgen writes for a module. */
export interface Glue {
  default(input: object): Promise<unknown>;
}

/** Fetches a module and its script side by side, and gives the script once it can be called. */
export async function startModule<Bindings extends Glue>(
  name: string,
  script: () => Promise<Bindings>,
  usual: () => URL,
): Promise<Bindings> {
  try {
    const [bindings, module] = await Promise.all([script(), compile(name, usual)]);
    await bindings.default({ module_or_path: module });
    return bindings;
  } catch (thrown) {
    throw asFailure(thrown, "wasm-failed");
  }
}

/** Shares one attempt among all callers, and lets a later call try again if it fails. */
export function once<T>(attempt: () => Promise<T>): () => Promise<T> {
  let pending: Promise<T> | undefined;
  return () => {
    pending ??= attempt().catch((error: unknown) => {
      pending = undefined;
      throw error;
    });
    return pending;
  };
}

/**
 * Loads a part of the code once. Firefox remembers that an import has failed, so another try
 * asks for the script that it named under a new address.
 */
export function onDemand<Part>(load: () => Promise<Part>): () => Promise<Part> {
  let tries = 0;
  return once(() =>
    within(2 * STALL_MILLISECONDS, load()).catch((thrown: unknown) => {
      const address = `${thrown}`.match(/https?:\/\/\S+/)?.[0];
      if (tries++ === 0 || !address) {
        throw thrown;
      }
      return import(/* @vite-ignore */ /* webpackIgnore: true */ `${address}#${tries}`);
    }),
  );
}

/** Whether a module that only declares a function of a 128-bit vector is valid. Safari needs 16.4. */
export function canRunEngine(): boolean {
  return WebAssembly.validate(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0));
}

export const compileEngine: () => Promise<WebAssembly.Module> = once(() =>
  canRunEngine()
    ? compile("engine", () => new URL("../generated/engine.wasm?no-inline", import.meta.url))
    : Promise.reject(
        failure("wasm-failed", "Tengen's engine needs WebAssembly SIMD, which this browser lacks"),
      ),
);
