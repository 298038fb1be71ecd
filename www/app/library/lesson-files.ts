// A lesson file is kept as a pupil's set, which an address such as `#learn/my-ladders` leads to.

import * as v from "valibot";
import { loadExercises } from "../../api/exercise.ts";
import { coreOf } from "../../api/game.ts";
import { loadFile } from "../../api/records.ts";
import { useOnce } from "../../api/use-once.ts";
import { inLanguage } from "../../generated/exercise.js";
import { problemKeys } from "../sets/keys.ts";
import { pagesIn } from "../sets/pages.ts";
import { GameDocument } from "./document.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Library } from "./index.ts";
import type { Copy } from "./merging.ts";
import { addSetProgress } from "./progress/attempts.ts";
import { entryOf } from "./summary.ts";

/** As both releases stored it, and as their backups hold it. */
export const LessonFile = v.object({ id: v.string(), source: v.string() });
export type LessonFile = v.InferOutput<typeof LessonFile>;

export function aliasOf(fileName: string): string {
  const stem = fileName.replace(/\.\w+$/, "").replace(/^\d+-/, "");
  return `my-${stem.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}`;
}

/** Gives it its title and its address. It takes no other lesson's, whatever its name. */
export async function nameLesson(
  library: Library,
  set: GameDocument,
  alias: string,
  language: string,
): Promise<void> {
  const [first] = pagesIn(inLanguage(set.games[0].toSgf(), language));
  const others = (await library.games.list("learn")).filter(({ setId }) => setId !== set.setId);
  const isTaken = others.some((entry) => entry.alias === alias);
  set.name = useOnce(first, (page) => coreOf(page).field("event") ?? "");
  set.alias = isTaken ? `${alias}-${set.setId}` : alias;
}

/** The exercises in `solved` count from 1, and become the set's progress. Rejects if it cannot be read. */
export async function lessonAsSet(
  library: Library,
  { id, source }: LessonFile,
  solved: number[],
  language: string,
): Promise<Copy> {
  const [{ games }] = await Promise.all([loadFile(source), loadExercises()]);
  const set = new GameDocument(games, "learn");
  const [text, setId = ""] = [set.toSgf(), coreOf(games[0]).field("setId")];
  Object.assign(set, { id: `lesson-${setId}`, setId, origin: fingerprint(text) });
  set.game.goTo(0);
  await nameLesson(library, set, id, language);
  const keys = problemKeys(games).filter((key) => key !== undefined);
  const done = keys.filter((_, index) => solved.includes(index + 1));
  const attempts = Object.fromEntries(done.map((key) => [key, { outcome: "later" as const }]));
  addSetProgress(library.progress, setId, { name: "", page: 0, attempts });
  const entry = entryOf(set, text, Date.now());
  set.dispose();
  return { entry, text };
}
