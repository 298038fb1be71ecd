// What an explanation points out, once it has played its moves.

import type { Step } from "../lesson.ts";
import { forbiddenTo, groupsAt, libertiesOf, territoryOf, withGame } from "../position.ts";
import { type Mark, marks, numbered } from "./verdict.ts";

export function figureOf(step: Step): Mark[] {
  return withGame(step, step.play, (game) => {
    switch (step.show) {
      case "liberties":
        return groupsAt(game, step.marked).flatMap((group) => numbered(libertiesOf([group])));
      case "forbidden":
        return marks(forbiddenTo(game, "black"), "cross", "alert");
      case "territory":
        return (["black", "white"] as const).flatMap((color) => {
          const points = territoryOf(game, color, step.dead);
          const unmarked = points.filter((point) => !step.marked.includes(point));
          return [...marks(points, "tint", color), ...marks(unmarked, "block", color)];
        });
      default:
        return [];
    }
  });
}
