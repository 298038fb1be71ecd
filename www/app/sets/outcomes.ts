import type { Outcome } from "../library/attempts.ts";

/** They differ in shape, so that they need no colour and survive a printer. */
export const OUTCOME_SIGNS: Record<Outcome, string> = {
  right: "✓",
  later: "(✓)",
  shown: "○",
  skipped: "–",
};
