// The judge of answers, which a board loads only for one that the record does not settle.

import { onDemand } from "../api/modules.ts";

const load = onDemand(() => import("./judge-parts.ts"));

export type Judge = Awaited<ReturnType<typeof load>>;

/** None until it has loaded. */
export let judge: Judge | undefined;

/** After a failure, the next call tries again. */
export async function loadJudge(language: string): Promise<Judge> {
  const parts = await load();
  await parts.prepare(language);
  judge = parts;
  return parts;
}
