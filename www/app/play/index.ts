// Play: two people at one screen, or one against the computer.

import { html } from "lit-html";
import { coreOf, Game, type ReadonlyGame } from "../../api/game.ts";
import type { Color } from "../../api/types.ts";
import { PlayController } from "../../element/host.ts";
import {
  type ButtonOptions,
  button,
  checkbox,
  icon,
  type Piece,
  row,
  when,
} from "../../ui/controls.ts";
import type { Suggestion } from "../learn/practice/opponents.ts";
import { type GameDocument, hasFreeHandicap, opposite } from "../library/document.ts";
import { askForNewGame, explainButton, newGameButton, shareButton } from "../shell/actions.ts";
import type { App } from "../shell/app.ts";
import type { Screen, ScreenOpener } from "../shell/screen.ts";
import { colorField, handicapField, levelField } from "./new-game/fields.ts";

const SHARE_SYMBOL = icon("M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3");
const NEW_GAME_SYMBOL = icon("M12 5v14M5 12h14");

/** A new game like this one, on an empty board. */
function sameAgain(
  game: ReadonlyGame,
  handicap: number,
  captureTarget: number | undefined,
): ReadonlyGame {
  const { rules, komi, handicap: before } = game.info;
  const keptKomi = handicap === before ? (komi ?? undefined) : undefined;
  const freeHandicap = hasFreeHandicap(game);
  return new Game({
    size: game.size,
    rules,
    handicap,
    freeHandicap,
    komi: keptKomi,
    captureTarget,
  });
}

/** Someone who has been here before is more likely to want a game than a first lesson. */
function welcome(app: App, { game }: GameDocument): Piece {
  const say = app.messages;
  const isNewcomer = !app.library.hasHistory;
  const playComputer = (): void =>
    app.startGame(
      sameAgain(game, game.info.handicap, app.board.view.captureTarget),
      `${app.preferences.level} white`,
    );
  const learn = button(isNewcomer ? say.learnToPlay : say.keepLearning, () => app.go("learn"), {
    isPrimary: isNewcomer,
  });
  const computer = button(say.playComputer, playComputer, { isPrimary: !isNewcomer });
  const friend = button(say.playFriend, () => askForNewGame(app, false));
  return isNewcomer
    ? html`${row([learn])}${row([computer, friend])}`
    : html`${row([computer])}${row([learn, friend])}`;
}

function byLinkControls(app: App, { game: { phase, turn } }: GameDocument, mine: Color): Piece {
  const say = app.messages.byLink;
  const note = app.board.join([say.youPlay[mine], phase !== "playing" && say.sendEnding]);
  const share = shareButton(app, { isPrimary: phase === "playing" && turn !== mine });
  return row([html`<p class="quiet">${note}</p>`, share]);
}

function playBothButton(app: App, document: GameDocument): Piece {
  return button(app.messages.byLink.playBoth, () => {
    document.link = { id: document.link?.id };
    app.library.save(document);
    app.board.update();
  });
}

function coachSwitch(app: App): Piece {
  const { coach } = app.preferences;
  return checkbox(app.messages.coach, coach, () => app.prefer({ coach: !coach }));
}

/** The terms can change until the person's first move, and the level at any time. */
function computerControls(app: App, document: GameDocument, hasBegun: boolean): Piece {
  const { opponent } = app.board.state.settings;
  const { game } = document;
  if (!opponent || game.phase !== "playing") {
    return undefined;
  }
  const { level, color } = opponent;
  const { handicap } = game.info;
  const start = (computer: Color, stones: number): void =>
    app.startGame(sameAgain(game, stones, app.board.view.captureTarget), `${level} ${computer}`);
  const setLevel = (chosen: number): void => {
    document.opponent = `${chosen} ${color}`;
    document.joinedAt = hasBegun ? game.moveNumber : undefined;
    app.library.save(document);
    app.prefer({ level: chosen });
  };
  if (hasBegun) {
    return html`${levelField(app, level, setLevel)}${coachSwitch(app)}`;
  }
  const most = coreOf(game).maxFixedHandicap();
  return html`<div class="fields">
      ${levelField(app, level, setLevel)}
      ${colorField(app, color, (computer) => start(computer, handicap))}
      ${when(most > 0, () => handicapField(app, most, handicap, (stones) => start(color, stones)))}
    </div>
    ${coachSwitch(app)}`;
}

class Play implements Screen {
  readonly name = "play";
  readonly #controller: PlayController;
  #suggestion: Suggestion | undefined;
  /** The result that was last taken account of. */
  #result: string | null = null;
  #stopWatching: (() => void) | undefined;

  constructor(
    private readonly app: App,
    readonly document: GameDocument,
  ) {
    const isFromFile = Boolean(document.origin && !document.link);
    this.#controller = new PlayController(app.board, {
      loadsEngineEarly: true,
      isFromFile,
      // A finished game from a file is somebody's record. Review can play on from a copy of it.
      isFinal: isFromFile && Boolean(document.game.info.result),
      playAgain: (game) => app.startGame(game, document.opponent),
      explainButton: (isPrimary) =>
        document.game.moveNumber > 0 ? explainButton(app, document, isPrimary) : undefined,
      nextGameButton: (isPrimary) => {
        const next = this.#suggestion?.next;
        return next && button(next.label(), next.start, { isPrimary });
      },
      welcome: () => {
        if (document.opponent || document.link?.color) {
          return when(this.#areControlsNext, () => row([html`<slot name="advice"></slot>`]));
        }
        return document.isDraft && !document.isChosen ? welcome(app, document) : undefined;
      },
      get hasCoach() {
        return app.preferences.coach && document.opponent !== undefined;
      },
      // Sharing the game gives the other colour away while this screen is open.
      get remote() {
        const mine = document.link?.color;
        return mine && { color: opposite(mine), prompt: () => app.messages.byLink.send };
      },
    });
  }

  /** Whether the terms are still to be set, or each move must be sent as a link. */
  get #areControlsNext(): boolean {
    const { link, game } = this.document;
    return link?.color ? game.phase === "playing" : !this.#controller.canUndo;
  }

  attributes(): { opponent?: string } {
    return { opponent: this.document.opponent };
  }

  enter(): void {
    const { app, document } = this;
    app.show(document.game, this.#controller);
    app.board.commit((core) => core.goToGameEnd());
    this.#followResult(false);
    this.#stopWatching = document.game.subscribe(() => this.#followResult(true));
  }

  leave(): void {
    this.#stopWatching?.();
  }

  slots(): Piece {
    const { app, document } = this;
    const { game, link } = document;
    const toggleSound = (): void => app.prefer({ sound: !app.preferences.sound });
    const mine = link?.color;
    const isOver = game.phase === "over";
    const hasBegun = this.#controller.canUndo;
    const controls = mine
      ? byLinkControls(app, document, mine)
      : computerControls(app, document, hasBegun);
    const controlsSlot =
      isOver || this.#areControlsNext ? "advice" : mine ? "controls" : "settings";
    const advice = this.#suggestion?.sentence();
    // Once the game is over, these are what is left to do.
    const look = (symbol: Piece): ButtonOptions => (isOver ? { symbol } : {});
    return html`<span slot=${isOver ? "bar" : "actions"} class=${isOver ? "in-bar" : "actions"}>
        ${when(game.moveNumber > 0 && !mine, () => shareButton(app, look(SHARE_SYMBOL)))}
        ${newGameButton(app, look(NEW_GAME_SYMBOL))}
        ${when(mine && game.phase === "playing", () => playBothButton(app, document))}
      </span>
      ${when(advice, () => html`<p slot="advice" class="quiet">${advice} <a href="#learn/practice">${app.messages.practice}</a></p>`)}
      ${when(controls, () => html`<div slot=${controlsSlot} class="stack terms">${controls}</div>`)}
      <div slot="switches">${checkbox(app.messages.sound, app.preferences.sound, toggleSound)}</div>`;
  }

  /** `isNews` is false for a game that was finished before it was opened. */
  #followResult(isNews: boolean): void {
    const { app, document } = this;
    const { result } = document.game.info;
    if (result === this.#result) {
      return;
    }
    this.#result = result;
    this.#suggestion = undefined;
    if (document.opponent && (result || isNews)) {
      void app.use(import("../learn/practice/opponents.ts"), (ladder) => {
        if (isNews) {
          ladder.noteResult(app, document);
        }
        this.#suggestion = ladder.suggestionAfter(app, document);
        app.board.update();
      });
    }
  }
}

export const open: ScreenOpener = async (app) => {
  const document = await app.library.get("game");
  document.screen = "play";
  return new Play(app, document);
};
