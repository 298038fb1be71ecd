// The next games, as Tengen proposes them and the teacher changes them. Also results from wooden boards.

import { html } from "lit-html";
import { COLORS } from "../../../../api/colors.ts";
import type { Color } from "../../../../generated/board.js";
import { button, choice, type Piece, row, stoneIcon, when } from "../../../../ui/controls.ts";
import { select } from "../../../../ui/select.ts";
import { colorOf } from "../../games.ts";
import type { Order, Pair, Player, StaffView } from "../../protocol.ts";
import { nameOf, pupilsByName, type Teacher } from "../teacher.ts";

const BOARD_SIZES = [9, 13, 19];

function isPlaying({ games }: StaffView, pupil: number): boolean {
  return games.some((game) => !game.result && colorOf(game, pupil));
}

/** Choosing the one who has the other colour swaps the two. */
function playerFields(
  teacher: Teacher,
  pair: Pair,
  players: Player[],
  onChange: () => void,
): Piece {
  const field = (color: Color, other: Color): Piece => {
    const choose = (player: Player): void => {
      pair[other] = player === pair[other] ? pair[color] : pair[other];
      pair[color] = player;
      onChange();
    };
    const options = players.map((player) => [player, nameOf(teacher, player)] as const);
    return select(teacher.app.board.messages.side[color], options, pair[color], choose);
  };
  return html`<div class="pairs">${field("black", "white")}${field("white", "black")}</div>`;
}

function changePair(teacher: Teacher, proposed: Required<Pair>): void {
  const { app } = teacher;
  const pair: Pair = { black: proposed.black, white: proposed.white, handicap: proposed.handicap };
  const isSameTwo = (): boolean =>
    COLORS.every((color) => [proposed.black, proposed.white].includes(pair[color]));
  const onPlayers = (): void => {
    pair.handicap = isSameTwo() ? (pair.handicap ?? proposed.handicap) : undefined;
    app.update();
  };
  const ordering = (label: string, order: Order, isPrimary = false): Piece => {
    const give = (): void => {
      app.showDialog(undefined);
      void teacher.order(order);
    };
    return button(label, give, { isPrimary });
  };
  app.showDialog({
    title: () => app.words.classes.play.changePair,
    content() {
      const say = app.words.classes.play;
      const { view } = teacher;
      const free = pupilsByName(teacher).filter(({ id }) => !isPlaying(view, id));
      const stones = Array.from(
        { length: view.mostHandicap + 1 },
        (_, count) => [count, say.handicap(count)] as const,
      );
      const setHandicap = (handicap: number | undefined): void => {
        pair.handicap = handicap;
        app.update();
      };
      const sitOut = [pair.black, pair.white].map((pupil) =>
        typeof pupil === "number"
          ? ordering(say.sitOut(nameOf(teacher, pupil)), { kind: "sit-out", pupil, isOn: true })
          : undefined,
      );
      return html`${playerFields(teacher, pair, [...free.map(({ id }) => id), "computer", "teacher"], onPlayers)}
        ${select<number | undefined>(say.handicapField, [[undefined, say.byLadder], ...stones], pair.handicap, setHandicap)}
        ${row([ordering(say.keepPair, { kind: "pair", ...pair }, true), ordering(say.startNow, { kind: "start", pairs: [{ ...pair }] })])}
        ${row(sitOut)}`;
    },
  });
}

/** Two who have just played each other wait for others, unless there is nobody left to wait for. */
export function pairingCard(teacher: Teacher): Piece {
  const { view, app } = teacher;
  const say = app.words.classes.play;
  const isAnyonePlaying = view.games.some(({ result }) => !result);
  const ready = view.proposal.filter(({ isRematch }) => !isRematch || !isAnyonePlaying);
  const start = async (): Promise<unknown> =>
    (await teacher.order({ kind: "start", pairs: ready })) && teacher.release();
  const line = (pair: (typeof ready)[number]): Piece => {
    const terms = ready.includes(pair)
      ? pair.handicap > 0 && say.handicap(pair.handicap)
      : say.justPlayed;
    return html`<li><button type="button" @click=${() => changePair(teacher, pair)}>
      <span>${stoneIcon("black")} <bdi>${nameOf(teacher, pair.black)}</bdi></span>
      <span>${stoneIcon("white")} <bdi>${nameOf(teacher, pair.white)}</bdi></span>
      ${when(terms, () => html`<small>${terms}</small>`)}
    </button></li>`;
  };
  const sizes = BOARD_SIZES.map((size) =>
    button(`${size}×${size}`, () => teacher.order({ kind: "board-size", size }), {
      isPressed: size === view.boardSize,
    }),
  );
  return when(
    view.proposal.length > 0,
    () => html`<section class="card stack pairing">
      <h3>${say.free}</h3>
      ${when(ready.length > 0, () => button(say.start(ready.length), start, { isPrimary: true, isDisabled: teacher.line.unconfirmed > 0 }))}
      ${choice(say.size, sizes)}
      <ul class="proposal">${view.proposal.map(line)}</ul>
      <p class="quiet">${say.aboutPairs}</p>
    </section>`,
  );
}

export function enterResult(teacher: Teacher): void {
  const { app } = teacher;
  const pupils = pupilsByName(teacher).map(({ id }) => id);
  const pair: Pair = { black: pupils[0] ?? "teacher", white: pupils[1] ?? "teacher" };
  const enter = (winner: Color | null): void => {
    app.showDialog(undefined);
    void teacher.order({ kind: "enter", pair, winner });
  };
  app.showDialog({
    title: () => app.words.classes.play.wooden,
    content() {
      const say = app.words.classes.play;
      const wins = COLORS.map((color) =>
        button(say.won(nameOf(teacher, pair[color])), () => enter(color)),
      );
      return html`${playerFields(teacher, pair, [...pupils, "teacher"], () => app.update())}
        <div class="pairs">${wins}</div>${button(say.tie, () => enter(null))}`;
    },
  });
}
