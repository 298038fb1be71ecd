// What a judge hands back, and the marks that it draws with.

import type { Spot } from "../../../../element/host.ts";
import type { LearnMessages } from "../../../../messages/en/learn.ts";

export type Mark = Omit<Spot, "point"> & { at: string };

export interface Verdict {
  /** `open` is a good move in a sequence that goes on. */
  result: "right" | "wrong" | "open";
  /** Moves to play on the board: the reply, or the refutation. */
  line: string[];
  /** Moves that show why a right answer works, played on request. */
  proof?: string[];
  /** Drawn once the line has been played. */
  marks: Mark[];
  say(messages: LearnMessages["verdict"]): string;
}

export function right(marks: Mark[] = [], say: Verdict["say"] = () => ""): Verdict {
  return { result: "right", line: [], marks, say };
}

export function wrong(say: Verdict["say"], marks: Mark[] = [], line: string[] = []): Verdict {
  return { result: "wrong", line, marks, say };
}

export function marks(points: readonly string[], kind: Spot["kind"], tone: Spot["tone"]): Mark[] {
  return points.map((at) => ({ at, kind, tone }));
}

/** Counts points out: 1, 2, 3. */
export function numbered(points: readonly string[], tone: Spot["tone"] = "accent"): Mark[] {
  return points.map((at, index) => ({ at, kind: "text", tone, text: `${index + 1}` }));
}
