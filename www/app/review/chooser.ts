// Choosing among the games of a file.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { coreOf, type ReadonlyGame } from "../../api/game.ts";
import { type Piece, when } from "../../ui/controls.ts";
import { select } from "../../ui/select.ts";
import type { GameDocument } from "../library/document.ts";
import { presentGame } from "../my-games/opening.ts";
import type { App } from "../shell/app.ts";

function gameTitle(app: App, game: ReadonlyGame, index: number): string {
  const core = coreOf(game);
  const players = [core.field("black"), core.field("white")].filter(Boolean).join(" – ");
  const parts = [app.words.records.review.numbered(index + 1), core.field("name"), players];
  return parts.filter(Boolean).join(" · ");
}

export function gameChooser(app: App, document: GameDocument): Piece {
  const choose = (index: number): void => {
    document.index = index;
    presentGame(document.game);
    app.open(document);
  };
  const list = (): Piece => {
    const titles = document.games.map(
      (game, index) => [index, gameTitle(app, game, index)] as const,
    );
    return select(app.words.records.review.game, titles, document.index, choose);
  };
  // A collection may hold thousands of games, which a step must not list again.
  return when(
    document.games.length > 1,
    () => html`${guard([document, document.index, app.language], list)}`,
  );
}
