// The part of the dialog that gives a link and its QR code.

import { html } from "lit-html";
import { adopt, coreOf } from "../../../api/game.ts";
import { button, choice, type Piece, when } from "../../../element/panel/controls.ts";
import type { App } from "../../app.ts";
import type { GameDocument } from "../../document.ts";
import { SharedLink } from "../../share/link.ts";
import { useOnce } from "../../use-once.ts";
import { answerState } from "../excerpt.ts";
import { teachMessages } from "../messages.ts";

/** The link holds only what the pupil needs, which keeps its code coarse enough to scan. */
function pupilsLink(app: App, open: GameDocument, isProblem: boolean): SharedLink {
  const core = coreOf(open.game);
  return useOnce(adopt(isProblem ? core.excerpt() : core.snapshot()), (game) => {
    game.goTo(0);
    return new SharedLink(app, game, isProblem ? "problem" : "review");
  });
}

export function linkPart(app: App, open: GameDocument, wantsProblem: boolean): () => Piece {
  const answer = answerState(coreOf(open.game));
  let isProblem = answer === "marked" || (wantsProblem && answer !== "none");
  let link = pupilsLink(app, open, isProblem);

  function option(label: string, givesProblem: boolean): Piece {
    const choose = (): void => {
      isProblem = givesProblem;
      link = pupilsLink(app, open, isProblem);
    };
    return button(label, choose, { isPressed: isProblem === givesProblem });
  }

  return () => {
    const say = teachMessages(app).handOut;
    return html`${when(
      answer !== "none",
      () => html`<div class="labelled">
        <span aria-hidden="true">${say.opensAs}</span>
        ${choice(say.opensAs, [option(say.position, false), option(say.problem, true)])}
      </div>`,
    )}
      <p class="quiet">${isProblem ? say.aboutProblem : say.aboutPosition}</p>
      ${when(isProblem && answer === "unmarked", () => html`<p class="caution">${say.unmarked}</p>`)}
      ${link.warning()}${link.code()}${link.field()}`;
  };
}
