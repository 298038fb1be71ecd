import { coreOf } from "../../../api/game.ts";
import { readGames } from "../../../api/records.ts";
import type { App } from "../../app.ts";
import { goToSolution } from "../excerpt.ts";
import { type Figure, figureOf } from "../handout/figure.ts";
import { BLACK_AND_WHITE } from "../handout/looks.ts";
import { figureSvg } from "../handout/svg.ts";

export interface TaskFigures {
  question: Figure;
  /** None where no move was played. */
  answer: Figure | undefined;
}

/** None if the stored record cannot be read. */
export function taskFigures(app: App, sgf: string): TaskFigures | undefined {
  let games: ReturnType<typeof readGames>;
  try {
    games = readGames(sgf);
  } catch {
    return undefined;
  }
  const [figures] = games.map((game) => {
    const core = coreOf(game);
    const options = { hasNumbers: true, hasCoordinates: true, crop: "auto" };
    core.restartProblem();
    const question = figureOf(core, options, app.board.messages);
    goToSolution(core);
    const answer = game.moveNumber > 0 ? figureOf(core, options, app.board.messages) : undefined;
    game.dispose();
    return { question, answer };
  });
  return figures;
}

export function printed(figure: Figure, description: string): SVGElement {
  return figureSvg(figure, BLACK_AND_WHITE, description);
}
