// Choosing among the games of a file.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { coreOf, type Game } from "../../../api/game.ts";
import { type Piece, when } from "../../../ui/controls.ts";
import { select } from "../../../ui/select.ts";
import type { App } from "../../app.ts";
import type { GameDocument } from "../../document.ts";
import { recordMessages } from "../../records/messages.ts";
import { presentGame } from "../../records/opening.ts";

function gameTitle(app: App, game: Game, index: number): string {
  const core = coreOf(game);
  const players = [core.rootText("PB"), core.rootText("PW")].filter(Boolean).join(" – ");
  const parts = [recordMessages(app).review.numbered(index + 1), core.rootText("GN"), players];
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
    return select(recordMessages(app).review.game, titles, document.index, choose);
  };
  // A collection may hold thousands of games, which a step must not list again.
  return when(
    document.games.length > 1,
    () => html`${guard([document, document.index, app.language], list)}`,
  );
}
