import type { Attempt, Outcome } from "../library/progress/attempts.ts";

export type Result = Outcome | "missed";

/** They differ in shape, so that they need no colour and survive a printer. */
export const RESULT_SIGNS: Record<Result, string> = {
  right: "✓",
  later: "(✓)",
  shown: "○",
  missed: "✕",
  skipped: "–",
};

/** A problem that was answered wrongly and then left was not skipped. */
export function resultOf({ outcome, wrong }: Attempt): Result {
  return outcome === "skipped" && wrong ? "missed" : outcome;
}
