// Takes a stronger network into use, and finds it again.

import type { BadNetwork, NetworkFile } from "../../../api/engine/index.ts";
import { loadEngine } from "../../../api/load-engine.ts";
import { dropNetwork, keepNetwork, keptNetwork } from "../../library/network.ts";
import type { App } from "../../shell/app.ts";

export type Refusal = BadNetwork["code"] | "not-loaded" | "not-kept";

/** Enough of a download to tell its kind and size. */
const FIRST_BYTES = 16_384;

let found: { name: string; file: Promise<NetworkFile | undefined> } | undefined;

async function checked(content: Blob): Promise<NetworkFile | Refusal> {
  const engine = await loadEngine();
  const file = engine.networkFile(content);
  return (await engine.faultIn(file))?.code ?? file;
}

async function readKept(app: App): Promise<NetworkFile | undefined> {
  const content = await keptNetwork().catch(() => undefined);
  const file = content && (await checked(content));
  if (typeof file === "object") {
    return file;
  }
  app.prefer({ network: "" });
  app.notices.notify("network-lost");
  return undefined;
}

export function findNetwork(app: App): Promise<NetworkFile | undefined> {
  const name = app.preferences.network;
  if (found?.name !== name) {
    found = { name, file: readKept(app) };
    // The engine did not load, which says nothing about the file.
    found.file.catch(() => {
      found = undefined;
    });
  }
  return found.file;
}

/** What was in use before stays so, if this one is refused. */
export async function useNetwork(
  app: App,
  name: string,
  content: Blob,
): Promise<Refusal | undefined> {
  const file = await checked(content);
  if (typeof file === "string") {
    return file;
  }
  try {
    await keepNetwork(content);
  } catch {
    return "not-kept";
  }
  found = { name, file: Promise.resolve(file) };
  app.prefer({ network: name });
  return undefined;
}

export async function useBuiltIn(app: App): Promise<void> {
  found = undefined;
  app.prefer({ network: "" });
  await dropNetwork();
}

/** Its start is checked as soon as it arrives, so that a wrong file is not fetched to its end. */
export async function download(
  address: string,
  onProgress: (share: number | undefined) => void,
): Promise<Blob | Refusal> {
  const response = await fetch(address);
  const reader = response.ok ? response.body?.getReader() : undefined;
  if (!reader) {
    return "not-loaded";
  }
  const length = Number(response.headers.get("content-length"));
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let received = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    const wasShort = received < FIRST_BYTES;
    chunks.push(next.value);
    received += next.value.length;
    onProgress(length > 0 ? received / length : undefined);
    const verdict = wasShort && received >= FIRST_BYTES && (await checked(new Blob(chunks)));
    if (typeof verdict === "string" && verdict !== "cut-short") {
      await reader.cancel();
      return verdict;
    }
  }
  return new Blob(chunks);
}
