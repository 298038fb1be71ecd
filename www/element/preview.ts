// Plays a line of numbered moves over the board. The game and the place in it stay as they are.

import { opposite } from "../api/colors.ts";
import type { Mistake, Point } from "../api/engine/index.ts";
import { coreOf, Game } from "../api/game.ts";
import { moveName } from "../api/points.ts";
import type { Color } from "../api/types.ts";
import { useOnce } from "../api/use-once.ts";
import { button, type Piece } from "../ui/controls.ts";
import type { Board, Preview } from "./board.ts";
import type { Scene, Stone } from "./canvas/scene.ts";
import { causeMarks, nameOrPass, reviewWords } from "./causes.ts";
import { DEAD_OPACITY, stonesOf } from "./compose.ts";
import { type Line, numbersOf, pauseBetween, prefersStillness } from "./line-player.ts";
import { delay } from "./work.ts";

/** A ladder is seen better than it is read. */
const MOST_MOVES_IN_WORDS = 8;

interface Options {
  /** Its stones or area stay marked. */
  about?: Mistake;
  /** How many of the line's first moves are on the board already. */
  played?: number;
}

/** The stones now, and after each move. These rules refuse no move that another set allows. */
function framesOf(board: Board, moves: Line): Stone[][] {
  const { size, turn } = board.view;
  const [black, white] = (["black", "white"] as const).map((color) =>
    board.game.groups(color).flatMap(({ stones }) => stones),
  );
  const setup = { black, white, turn };
  const copy = new Game({ size: [size.width, size.height], rules: "new-zealand", setup });
  return useOnce(copy, () => {
    const frames = [stonesOf(board.view)];
    try {
      for (const point of moves) {
        copy.play(moveName(point, size.height));
        frames.push(stonesOf(coreOf(copy).view(0, false, "")));
      }
    } catch {
      // The line goes round a cycle here, or the game has ended.
    }
    return frames;
  });
}

class LinePreview implements Preview {
  readonly #frames: Stone[][];
  readonly #played: number;
  #shown: number;

  constructor(
    private readonly board: Board,
    readonly line: Line,
    private readonly options: Options,
  ) {
    this.#played = options.played ?? 0;
    this.#frames = framesOf(board, line.slice(this.#played));
    const last = this.#frames.length - 1;
    this.#shown = prefersStillness() ? last : Math.min(1, last);
  }

  async playOn(): Promise<void> {
    while (this.#shown < this.#frames.length - 1) {
      await delay(pauseBetween(this.line));
      if (this.board.state.preview !== this) {
        return;
      }
      this.#shown++;
      this.board.update();
    }
  }

  words(): string {
    const { board, line } = this;
    const say = reviewWords(board);
    const colorOf = (index: number): Color =>
      (index - this.#played) % 2 === 0 ? board.view.turn : opposite(board.view.turn);
    const moves = line
      .slice(0, MOST_MOVES_IN_WORDS)
      .map((point, index) => say.lineMove(index + 1, colorOf(index), nameOrPass(board, point)));
    return moves.join(say.comma) + (line.length > moves.length ? "…" : "");
  }

  restage(scene: Scene): Scene {
    const standing = (this.#frames[this.#shown] ?? []).map((stone) => ({
      ...stone,
      isShown: true,
    }));
    const now = new Set(standing.map(({ point }) => point));
    const earlier = new Map(
      this.#frames
        .slice(0, this.#shown)
        .flat()
        .map((stone) => [stone.point, stone]),
    );
    // Captured stones stay as ghosts, so that the last picture tells the whole line.
    const taken = [...earlier.values()].filter(({ point }) => !now.has(point));
    const ghosts = taken.map((stone) => ({ ...stone, opacity: DEAD_OPACITY }));
    const moves = this.line.slice(0, this.#played + this.#shown);
    const { about } = this.options;
    const isMarked = (point: Point): boolean => now.has(point) && !moves.includes(point);
    const marks = about ? causeMarks(this.board, about, isMarked) : [];
    const kept = marks.filter(({ kind }) => kind !== "badge");
    return {
      ...scene,
      stones: [...standing, ...ghosts],
      spots: [...kept, ...numbersOf(moves)],
      arrows: [],
    };
  }
}

export function isPreviewed({ state: { preview } }: Board, line: Line): boolean {
  return preview instanceof LinePreview && preview.line === line;
}

export function togglePreview(board: Board, line: Line, options: Options = {}): void {
  const preview = isPreviewed(board, line) ? undefined : new LinePreview(board, line, options);
  board.setAids({ preview });
  board.update();
  void preview?.playOn();
}

export function lineButton(board: Board, label: string, line: Line, options: Options): Piece {
  return button(label, () => togglePreview(board, line, options), {
    isPressed: isPreviewed(board, line),
    parts: "line",
  });
}

/** What follows a mistake, and what follows the better move, from the position before both. */
export function bothLines(board: Board, mistake: Mistake): Piece[] {
  return [mistake.lines.played, mistake.lines.better].map((line) => {
    const label = reviewWords(board).after(nameOrPass(board, line[0]));
    return lineButton(board, label, line, { about: mistake });
  });
}
