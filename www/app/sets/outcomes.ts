import type { Outcome } from "../library/progress/attempts.ts";

/** They differ in shape, so that they need no colour and survive a printer. */
export const OUTCOME_SIGNS: Record<Outcome, string> = {
  right: "✓",
  later: "(✓)",
  shown: "○",
  skipped: "–",
};
