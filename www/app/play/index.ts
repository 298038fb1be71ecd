// Play: two people at one screen, or one against the computer.

import { html } from "lit-html";
import { asFailure } from "../../api/errors.ts";
import { coreOf, Game, type ReadonlyGame } from "../../api/game.ts";
import type { Color } from "../../api/types.ts";
import { PlayController } from "../../element/host.ts";
import { button, type Piece, row, when } from "../../ui/controls.ts";
import type { Suggestion } from "../learn/ladder/opponents.ts";
import { type GameDocument, hasFreeHandicap } from "../library/document.ts";
import { askForNewGame, explainButton } from "../shell/actions.ts";
import type { App } from "../shell/app.ts";
import type { Screen, ScreenOpener } from "../shell/screen.ts";
import { colorField, handicapField, levelField } from "./new-game/fields.ts";
import { coachSwitch, playSlots } from "./slots.ts";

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
  const friend = button(say.playFriend, () => askForNewGame(app, "friend"));
  return isNewcomer
    ? html`${row([learn])}${row([computer, friend])}`
    : html`${row([computer])}${row([learn, friend])}`;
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
        if (document.opponent) {
          return when(!this.#controller.canUndo, () => row([html`<slot name="advice"></slot>`]));
        }
        return document.isDraft && !document.isChosen ? welcome(app, document) : undefined;
      },
      get hasCoach() {
        return app.preferences.coach && document.opponent !== undefined;
      },
    });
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
    const { game } = document;
    const isOver = game.phase === "over";
    const hasBegun = this.#controller.canUndo;
    const controls = computerControls(app, document, hasBegun);
    const advice = this.#suggestion?.sentence();
    return html`${playSlots(app, { isOver, mayShare: game.moveNumber > 0 })}
      ${when(advice, () => html`<p slot="advice" class="quiet">${advice} <a href="#learn">${app.messages.yourPath}</a></p>`)}
      ${when(controls, () => html`<div slot=${hasBegun ? "settings" : "advice"} class="stack terms">${controls}</div>`)}`;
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
      void app.use(import("../learn/ladder/opponents.ts"), (ladder) => {
        if (isNews) {
          ladder.noteResult(app, document);
        }
        this.#suggestion = ladder.suggestionAfter(app, document);
        app.board.update();
      });
    }
  }
}

/** A game with someone at another device. If it does not open, the board says why, and the menu still works. */
async function openMatch(app: App, document: GameDocument): Promise<Screen> {
  try {
    return await (await app.load(import("../live/screen.ts"))).matchScreen(app, document);
  } catch (thrown) {
    return {
      name: "play",
      document,
      enter: () => app.board.show(asFailure(thrown, "load-failed")),
    };
  }
}

export const open: ScreenOpener = async (app) => {
  const document = await app.library.get("game");
  document.screen = "play";
  return document.link?.color ? openMatch(app, document) : new Play(app, document);
};
