// The step of the path that this tab last began as a game, so that its win leads back to the path.

import * as v from "valibot";
import type { LocalStore } from "../../library/local.ts";
import { STEPS, type Step } from "./stages.ts";

const KEY = "step";
const IN_TAB = { version: 1, shape: v.object({ id: v.string() }) };

export function noteBegun(tab: LocalStore, { id }: Step): void {
  tab.write(KEY, IN_TAB, { id });
}

export function begunStep(tab: LocalStore): Step | undefined {
  const begun = tab.read(KEY, IN_TAB);
  return STEPS.find(({ id }) => id === begun?.id);
}
