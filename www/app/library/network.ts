// The stronger network that the user has chosen. It has a database of its own, being no work of theirs.

import { createStore, del, get, set } from "idb-keyval";

const KEY = "chosen";
const VERSION = 1;

const database = createStore("tengen-network", "files");

export async function keepNetwork(content: Blob): Promise<void> {
  // Safari's private windows store no blobs.
  await set(KEY, { version: VERSION, bytes: await content.arrayBuffer() }, database);
}

export async function keptNetwork(): Promise<Blob | undefined> {
  const kept = await get<{ version: number; bytes: ArrayBuffer }>(KEY, database);
  return kept?.version === VERSION ? new Blob([kept.bytes]) : undefined;
}

export function dropNetwork(): Promise<void> {
  return del(KEY, database);
}
