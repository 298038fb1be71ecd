// Takes a stronger network into use, and finds it again.

import type { BadNetwork, NetworkFile } from "../../../api/engine/index.ts";
import { loadEngine } from "../../../api/load-engine.ts";
import { fetchBytes, type OnPiece } from "../../../api/modules.ts";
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
  const content = await keptNetwork().catch(() => null);
  if (content === null) {
    // The database did not answer, which says nothing about the file.
    return undefined;
  }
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
  await dropNetwork().catch(() => undefined);
}

/** Its start is checked as soon as it arrives, so that a wrong file is not fetched to its end. */
export async function download(
  address: string,
  onProgress: (share: number | undefined) => void,
): Promise<Blob | Refusal> {
  let hasStartBeenChecked = false;
  let refusal: Refusal = "not-loaded";
  const onPiece: OnPiece = async (pieces, share) => {
    onProgress(share);
    const start = hasStartBeenChecked ? undefined : new Blob(pieces);
    if (start && start.size >= FIRST_BYTES) {
      hasStartBeenChecked = true;
      const verdict = await checked(start);
      if (typeof verdict === "string" && verdict !== "cut-short") {
        refusal = verdict;
        throw new Error(verdict);
      }
    }
  };
  return fetchBytes(new URL(address, document.baseURI), onPiece).then(
    (bytes) => new Blob([bytes]),
    () => refusal,
  );
}
