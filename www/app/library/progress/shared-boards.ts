// The links with which a document is shared live, so that they stay the same from day to day.

import * as v from "valibot";
import type { ProgressKind } from "./store.ts";

const SharedBoard = v.object({ room: v.string(), owner: v.string(), guest: v.string() });
export type SharedBoard = v.InferOutput<typeof SharedBoard>;

/** By the document's id. */
export const SHARED_BOARD: ProgressKind<SharedBoard> = {
  prefix: "shared-board.",
  version: 1,
  shape: SharedBoard,
  join: (mine) => mine,
};
