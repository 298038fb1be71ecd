// The stronger network that the user has chosen. It has a database of its own, being no work of theirs.

import * as v from "valibot";
import { Database } from "./database.ts";
import { checked } from "./local.ts";

const [TABLE, KEY] = ["files", "chosen"];
const FORMAT = { version: 1, shape: v.object({ bytes: v.instance(ArrayBuffer) }) };

const database = new Database(globalThis, "tengen-network", (created) =>
  created.createObjectStore(TABLE),
);

export async function keepNetwork(content: Blob): Promise<void> {
  // Safari's private windows store no blobs.
  const stored = { version: FORMAT.version, bytes: await content.arrayBuffer() };
  await database.write((tables) => tables.objectStore(TABLE).put(stored, KEY));
}

export async function keptNetwork(): Promise<Blob | undefined> {
  const kept = checked(await database.read((tables) => tables.objectStore(TABLE).get(KEY)), FORMAT);
  return kept && new Blob([kept.bytes]);
}

export function dropNetwork(): Promise<void> {
  return database.write((tables) => tables.objectStore(TABLE).delete(KEY));
}
