// The buttons with which a player acts in a match.

import { html } from "lit-html";
import type { Act, Phrase, Proposal } from "../../generated/live.js";
import { type ButtonOptions, button, icon, type Piece, row, when } from "../../ui/controls.ts";
import type { Board } from "../board.ts";
import type { Ending } from "../ending.ts";
import { SYMBOLS } from "../modes/play.ts";
import type { Question } from "../modes/question.ts";
import { bar } from "../panel/bar.ts";
import { passButton, stepButtons, UNDO_ICON } from "../panel/buttons.ts";
import type { Follower, MatchOptions } from "./follower.ts";
import type { Table } from "./table.ts";

const SAY_SYMBOL = icon("M4 5h16v11H11l-4 4v-4H4z");
const MAIN = { isPrimary: true };

/** The engine's help, as far as the match allows it now. */
export interface Aids {
  hint(symbol?: Piece): Piece;
  estimate: Piece;
  playOut: Piece;
}

export class MatchButtons {
  constructor(
    private readonly board: Board,
    private readonly table: Table,
    private readonly follower: Follower,
    private readonly page: MatchOptions,
    private readonly ask: (question: Question | undefined) => void,
  ) {}

  takeBack(): void {
    const withdraw = this.page.withdraw?.();
    if (withdraw) {
      withdraw();
    } else {
      this.table.act({ kind: "offer", proposal: "take-back" });
    }
  }

  /** Those under the sentence. */
  main(ending: Ending): Piece {
    const { phase } = this.board.view;
    if (this.follower.isLookingBack) {
      const back = (): void => this.board.navigate((core) => core.goToGameEnd());
      return html`<div class="row steps" part="controls">${stepButtons(this.board)}</div>
        ${row([button(this.follower.words.say.backToGame, back, MAIN)])}`;
    }
    if (this.table.isClosed) {
      return when(this.table.isOver, () => row([this.page.reviewButton?.(true)]));
    }
    const standing = {
      playing: () => this.#playing(),
      counting: () => this.#counting(ending),
      over: () => when(this.table.isOver, () => this.#result()),
    };
    return standing[phase]();
  }

  #acting(label: string, act: Act, look: ButtonOptions = {}): Piece {
    return button(label, () => this.table.act(act), look);
  }

  #mayOffer(proposal: Proposal): boolean {
    return this.table.standing.mayOffer.includes(proposal);
  }

  /** It asks first, since a slip of the finger would end the game. */
  #ending(label: string, question: () => string, act: Act, look: ButtonOptions = {}): Piece {
    const goAhead = (): void => {
      this.ask(undefined);
      this.table.act(act);
    };
    return button(
      label,
      () => this.ask({ sentence: question, goAhead: () => button(label, goAhead) }),
      look,
    );
  }

  #resign(look: ButtonOptions = {}): Piece {
    const { board, table } = this;
    const question = (): string => board.messages.confirm.resign(table.seat ?? "black");
    return this.#ending(board.messages.button.resign, question, { kind: "resign" }, look);
  }

  #abandon(): Piece {
    const { board, follower } = this;
    const question = (): string => follower.words.say.abandon;
    return this.#ending(board.messages.button.noResult, question, { kind: "abandon" });
  }

  #answers(): Piece | undefined {
    const {
      seat,
      standing: { offer },
    } = this.table;
    const { say } = this.follower.words;
    if (!offer || offer.by === seat) {
      return undefined;
    }
    const yes: Act = { kind: "answer", agrees: true };
    const no: Act = { kind: "answer", agrees: false };
    if (offer.proposal === "rematch") {
      return row([this.#acting(say.agree, yes, MAIN), this.#acting(say.decline, no)]);
    }
    // A yes cannot be taken back, so the no gets the focus, and Escape gives it too.
    const onKey = ({ key }: KeyboardEvent): unknown => key === "Escape" && this.table.act(no);
    return html`<div class="question" @keydown=${onKey}>${row([this.#acting(say.decline, no, MAIN), this.#acting(say.agree, yes)])}</div>`;
  }

  #playing(): Piece {
    const { words, ticker } = this.follower;
    const claim = when(ticker.mayClaim, () =>
      this.#acting(words.say.claim, { kind: "claim" }, MAIN),
    );
    return (
      this.#answers() ??
      when(words.hasOtherLeft && !this.page.isInClass, () => row([claim, this.#abandon()]))
    );
  }

  #counting(ending: Ending): Piece {
    const { board, table } = this;
    const { words, ticker } = this.follower;
    const say = board.messages.button;
    const hasAccepted = table.seat !== undefined && table.standing.players[table.seat].accepts;
    const accept = (): void => {
      ending.recount = undefined;
      board.pointAt(undefined);
      table.act({ kind: "accept", dead: board.view.dead });
    };
    const look = {
      isPrimary: !ending.isUnfinished && !hasAccepted,
      isDisabled: ending.awaitsMarks || hasAccepted,
    };
    return row([
      ticker.mayClaim
        ? this.#acting(words.say.judge, { kind: "claim" }, MAIN)
        : button(say.accept, accept, look),
      this.#acting(
        say.resume,
        { kind: "resume" },
        { isPrimary: ending.isUnfinished && !hasAccepted },
      ),
    ]);
  }

  #result(): Piece {
    const { page, table } = this;
    const { words } = this.follower;
    const goOn = page.rematch();
    const offer: Act = { kind: "offer", proposal: "rematch" };
    const rematch = goOn
      ? button(table.now === undefined ? words.say.rematch : words.say.toRematch, goOn)
      : this.#acting(words.say.rematch, offer, { isDisabled: !this.#mayOffer("rematch") });
    const isAsked = this.#answers() !== undefined;
    return row([page.reviewButton?.(!isAsked), when(!isAsked && !page.isInClass, () => rematch)]);
  }

  /** What has been said or asked since the result, which stands first in its card. */
  afterwards(): Piece {
    const { words } = this.follower;
    const news = this.board.join([
      words.ruling(),
      words.offer(),
      ...words.phrases(),
      this.page.prompt?.(),
    ]);
    return html`<p class="afterwards" role="status">${news}</p>${this.#answers()}`;
  }

  /** The button, and the drawer of phrases that it opens. */
  #speaking(): Piece {
    const { board, table } = this;
    const { say } = this.follower.words;
    const isOpen = board.state.drawer === "phrases";
    const toggle = (): void => board.setAids({ drawer: isOpen ? undefined : "phrases" });
    const phrases = (Object.entries(say.phrases) as [Phrase, string][]).map(([phrase, text]) =>
      this.#acting(text, { kind: "say", phrase }),
    );
    const look = {
      symbol: SAY_SYMBOL,
      isExpanded: isOpen,
      isDisabled: !table.standing.maySay,
      repeats: true,
    };
    // Any other click in the bar closes the drawer.
    return html`<span class="speaking" @click=${(event: Event) => event.stopPropagation()}>${button(say.say, toggle, look)}</span>
      ${when(isOpen, () => html`<div class="phrases row">${phrases}</div>`)}`;
  }

  #inClass(isResting: boolean): Piece {
    const { board } = this;
    return when(board.view.phase === "playing" && !isResting && !this.follower.isLookingBack, () =>
      row([passButton(board), this.#resign()]),
    );
  }

  bar({ hint, estimate, playOut }: Aids, isResting: boolean): Piece {
    const { board, table, page } = this;
    const { words, ticker } = this.follower;
    const { phase, place } = board.view;
    const say = board.messages.button;
    if (page.isInClass) {
      return this.#inClass(isResting);
    }
    const speak = when(table.now !== undefined, () => this.#speaking());
    const lookBack = when(place.depth > 0, () =>
      button(words.say.lookBack, () => board.navigate((core) => core.step(-1))),
    );
    if (table.isOver || table.isClosed || phase === "over") {
      return bar(board, table.isClosed ? [] : [speak], [lookBack]);
    }
    if (phase === "counting") {
      return bar(board, [playOut, speak], [lookBack, this.#resign()], isResting);
    }
    const takeBack = button(say.takeBack, () => this.takeBack(), {
      symbol: UNDO_ICON,
      isDisabled: !page.withdraw?.() && !this.#mayOffer("take-back"),
    });
    // A phone's bar has room for six.
    const [inBar, inMore]: Piece[] =
      table.now === undefined ? [hint(SYMBOLS.hint), undefined] : [speak, hint()];
    const noResult: Act = { kind: "offer", proposal: "no-result" };
    const more: Piece[] = [
      inMore,
      estimate,
      lookBack,
      this.#mayOffer("no-result")
        ? this.#acting(say.noResult, noResult)
        : when(ticker.mayAbandon, () => this.#abandon()),
    ];
    const pass = passButton(board, { symbol: SYMBOLS.pass });
    return bar(
      board,
      [takeBack, pass, inBar, this.#resign({ symbol: SYMBOLS.resign, isDisabled: words.isAlone })],
      more,
      isResting,
    );
  }
}
