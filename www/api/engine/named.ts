// The engine's answers in their public shapes, with points named as players say them.

import type * as engine from "../../generated/engine.js";
import type { Analysis, Review } from "../types.ts";

type Namer = (point: engine.Point | undefined) => string;

export function namedReview({ leads, mistakes }: engine.Review, name: Namer): Review {
  return {
    leads,
    mistakes: mistakes.map((mistake) => ({
      moveNumber: mistake.moveNumber,
      color: mistake.color,
      point: name(mistake.point),
      loss: mistake.loss,
      better: name(mistake.better),
      cause: mistake.cause ?? null,
      stones: mistake.stones.map(name),
      area: mistake.area.map(name),
      lines: { played: mistake.lines.played.map(name), better: mistake.lines.better.map(name) },
    })),
  };
}

export function namedAnalysis({ moves }: engine.Analysis, name: Namer): Analysis {
  return {
    moves: moves.map(({ point, lead, line }) => ({
      point: name(point),
      lead,
      line: line.map(name),
    })),
  };
}
