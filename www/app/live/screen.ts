// Play, for a match with someone at another device.

import "./live.css";
import { html } from "lit-html";
import { adopt } from "../../api/game.ts";
import { controllerAt, coreFrom, type MatchOptions, prepareLive } from "../../element/host.ts";
import { when } from "../../ui/controls.ts";
import type { GameDocument } from "../library/document.ts";
import { coachSwitch, playSlots } from "../play/slots.ts";
import { explainButton } from "../shell/actions.ts";
import type { App } from "../shell/app.ts";
import type { Screen } from "../shell/screen.ts";
import { byLink } from "./by-link.ts";
import { onServer } from "./on-server.ts";
import { roomOf } from "./rooms.ts";

export async function matchScreen(app: App, document: GameDocument): Promise<Screen> {
  await prepareLive(app.language);
  const room = roomOf(document);
  const transport = room ? onServer(app, document, room) : byLink(app, document);
  const { table } = transport;
  const options: MatchOptions = {
    ...transport.options,
    hasCoach: () => app.preferences.coach,
    reviewButton: (isPrimary) =>
      when(document.game.moveNumber > 0, () =>
        explainButton(app, document, isPrimary && !transport.options.prompt?.()),
      ),
  };
  return {
    name: "play",
    document,
    enter(signal) {
      transport.enter?.(signal);
      // The board has a game of its own, so that a move which is not confirmed is in no record.
      app.show(adopt(coreFrom(table.sgf)), controllerAt(app.board, table, options));
    },
    slots() {
      const controls = transport.controls();
      // A game by link has Share among its controls.
      const mayShare = room !== undefined || !controls;
      return html`${playSlots(app, { isOver: table.isOver, mayShare })}
        <span slot="actions" class="actions">${transport.actions()}</span>${transport.settings?.()}
        ${when(controls, () => html`<div slot="advice" class="stack terms">${controls}</div>`)}
        ${when(table.standing.hasHints && !table.isOver, () => html`<div slot="settings">${coachSwitch(app)}</div>`)}`;
    },
  };
}
