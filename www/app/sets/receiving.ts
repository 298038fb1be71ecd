// Taking hand-ins in, and saying what came of them.

import type { Entry } from "../library/entry.ts";
import { readSetProgress } from "../library/progress/attempts.ts";
import { type Taken, takeHandIn } from "../library/progress/hand-ins.ts";
import type { App } from "../shell/app.ts";
import { findHandIns, type HandIn, tidyName, type Unreadable } from "./hand-in.ts";

export const RESULTS = "teach/results";

/** In bytes. A saved chat is read this far. */
const LONGEST_LOG = 50_000_000;

export interface Receipt {
  /** Of the set that was open. */
  setId: string | undefined;
  /** The pupils' names, for the set that is open. */
  taken: Record<Taken, string[]>;
  /** Those are kept too. `set` is undefined where it is not in this browser, not even in the bin. */
  ofOtherSets: { name: string; set: Entry | undefined }[];
  unreadable: Unreadable[];
}

/** What came of the latest hand-ins, for the page of results to show. */
export const latest: { receipt?: Receipt } = {};

/** By their ids. A set that is there hides one of the same id in the bin. */
async function teachersSets({ library }: App): Promise<Map<string | undefined, Entry>> {
  const sets = (await library.games.list("teach", "bin")).filter(
    ({ screen }) => screen === "teach",
  );
  sets.sort((a, b) => (b.deletedAt ?? 0) - (a.deletedAt ?? 0));
  return new Map(sets.map((entry) => [entry.setId, entry]));
}

/** Unless some hand-in is for the set that is open, the first one's set opens instead. */
async function openTheirSet(app: App, handIns: HandIn[]): Promise<void> {
  const { library } = app;
  const { setId } = await library.get("teach");
  const sets = await teachersSets(app);
  const ids = new Set(handIns.map((handIn) => handIn.setId));
  const entries = ids.has(setId ?? "") ? [] : [...ids].map((id) => sets.get(id));
  const entry = entries.find((each) => each && !each.deletedAt);
  const set = entry && (await library.games.open(entry));
  if (set) {
    library.put(set);
  }
}

/** Whether the link is a pupil's own, opened on the device where they made it. */
export async function isOwnHandIn(app: App, text: string): Promise<boolean> {
  const [handIn] = findHandIns(text);
  if (!handIn || !("setId" in handIn) || (await teachersSets(app)).has(handIn.setId)) {
    return false;
  }
  const { name, pupil } = readSetProgress(app.library.progress, handIn.setId);
  return handIn.pupil === undefined ? tidyName(name) === handIn.name : pupil?.id === handIn.pupil;
}

/** `keepsSet` is for a teacher who is looking at one set's results. */
export async function receiveHandIns(app: App, text: string, keepsSet: boolean): Promise<void> {
  const found = findHandIns(text);
  const handIns = found.filter((each) => "setId" in each);
  if (!keepsSet) {
    await openTheirSet(app, handIns);
  }
  const { setId } = await app.library.get("teach");
  const receipt: Receipt = {
    setId,
    taken: { added: [], updated: [], known: [] },
    ofOtherSets: [],
    unreadable: found.filter((each) => "fault" in each),
  };
  const sets = await teachersSets(app);
  for (const handIn of handIns) {
    const taken = takeHandIn(app.library.progress, handIn);
    if (handIn.setId === setId) {
      receipt.taken[taken].push(handIn.name);
    } else {
      receipt.ofOtherSets.push({ name: handIn.name, set: sets.get(handIn.setId) });
    }
  }
  latest.receipt = receipt;
  app.update();
}

/** A link is ASCII, which every encoding of a saved chat keeps, UTF-16 with a zero after each letter. */
export async function textOfLog(file: Blob): Promise<string> {
  return (await file.slice(0, LONGEST_LOG).text()).replaceAll("\0", "");
}

export async function showHandIns(app: App, text: string): Promise<void> {
  app.showDialog(undefined);
  await receiveHandIns(app, text, location.hash === `#${RESULTS}`);
  app.go(RESULTS);
}
