// Play: the wall of boards, the next pairs, and today's results.

import "./play.css";
import { html } from "lit-html";
import { BIN_ICON, button, type Piece, when } from "../../../../ui/controls.ts";
import { tool } from "../../../widgets/foot-bar.ts";
import { resultInWords } from "../../games.ts";
import type { ClassGame } from "../../protocol.ts";
import type { Panel } from "../frame.ts";
import { confirm, type Teacher } from "../teacher.ts";
import { enterResult, pairingCard } from "./pairs.ts";
import { endByEstimate } from "./rulings.ts";
import { Wall } from "./wall.ts";

export class PlayPanel implements Panel {
  readonly #wall: Wall;

  constructor(private readonly teacher: Teacher) {
    this.#wall = new Wall(teacher);
  }

  enter(signal: AbortSignal): void {
    this.#wall.follow(signal);
  }

  main(): Piece {
    const { teacher } = this;
    if (this.#wall.games.length > 0) {
      return this.#wall.content();
    }
    const hasPairs = teacher.view.proposal.length > 0;
    return hasPairs ? pairingCard(teacher) : html`<p>${teacher.app.words.classes.nobodyHere}</p>`;
  }

  aside(): Piece {
    const { teacher } = this;
    const { view, app } = teacher;
    const say = app.words.classes.play;
    const finished = view.games.filter(({ result }) => result).reverse();
    const sittingOut = view.pupils.filter(({ sitsOut }) => sitsOut);
    const bringBack = sittingOut.map(({ id, name }) =>
      button(say.bringBack(name), () => teacher.order({ kind: "sit-out", pupil: id, isOn: false })),
    );
    return html`${when(this.#wall.games.length > 0, () => pairingCard(teacher))}${bringBack}
      ${when(finished.length > 0, () => html`<h3>${say.finished}</h3><ul class="finished">${finished.map((game) => this.#result(game))}</ul>`)}`;
  }

  tools(): Piece[] {
    const { teacher } = this;
    const say = teacher.app.words.classes.play;
    const ring = (): void =>
      confirm(teacher, [say.endAll, say.aboutEnding], () =>
        endByEstimate(teacher, this.#wall.rooms),
      );
    return [
      tool(say.wooden, "edit", () => enterResult(teacher), {
        isDisabled: teacher.view.pupils.length === 0,
      }),
      tool(say.endAll, "end", ring, { isDisabled: this.#wall.games.length === 0 }),
    ];
  }

  #result(game: ClassGame): Piece {
    const { teacher } = this;
    const say = teacher.app.words.classes.play;
    const words = resultInWords(teacher.app, game);
    const withdraw = (): void =>
      confirm(teacher, [say.withdraw, say.aboutWithdrawing(words)], () =>
        teacher.order({ kind: "withdraw", game: game.id }),
      );
    return html`<li>
      ${game.room ? html`<a href="#class/${teacher.line.room}/play/${game.id}">${words}</a>` : html`<span>${words}</span>`}
      ${button(`${say.withdraw}: ${words}`, withdraw, { icon: BIN_ICON })}
    </li>`;
  }
}
