// Finds and compiles the two wasm modules, in a page, a worker or Node.

import { failure } from "./errors.ts";

async function fetchBytes(url: URL): Promise<BufferSource> {
  const fileSystem = globalThis.process?.getBuiltinModule?.("node:fs");
  if (url.protocol === "file:" && fileSystem) {
    return fileSystem.readFileSync(url);
  }
  // Not streamed, because many hosts serve wasm with the wrong type.
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`HTTP ${response.status}`);
  }
  return response.arrayBuffer();
}

async function compile(url: URL): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await fetchBytes(url));
  } catch (cause) {
    throw failure("wasm-failed", `Tengen's WebAssembly did not load: ${cause}`, cause);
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

export function compileBoard(): Promise<WebAssembly.Module> {
  return compile(new URL("../generated/board.wasm?no-inline", import.meta.url));
}

export const compileEngine: () => Promise<WebAssembly.Module> = once(() =>
  compile(new URL("../generated/engine.wasm?no-inline", import.meta.url)),
);
