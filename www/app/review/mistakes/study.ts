import { opposite } from "../../../api/colors.ts";
import type { Mistake, Point, Weighed } from "../../../api/engine/index.ts";
import {
  Controller,
  causeMarks,
  causeSentence,
  isMissedChance,
  type Layer,
  LinePlayer,
  numbersOf,
  type Part,
  type Spot,
  spots,
  weighing,
} from "../../../element/host.ts";
import type { Color, Core } from "../../../generated/board.js";
import { button, type Piece, row, when } from "../../../ui/controls.ts";
import type { App } from "../../shell/app.ts";
import { mistakeSentence, nameOrPass, pointsLost } from "./words.ts";

/** A try is searched about as long as the mistake was, on a small board. */
const VISITS_TIMES_POINTS = 16_000;
const FEWEST_VISITS = 80;
/** A try that saves all but this share of the loss is nearly as good as the better move. */
const NEARLY = 0.25;

type Stage =
  | { name: "shown" }
  | { name: "proof" }
  | { name: "trying" | "weighing" | "failed" }
  | { name: "right"; point: Point | undefined }
  | { name: "wrong"; fault: Mistake };

interface Setting {
  /** The way on, once the better move is found. */
  onward(isPrimary: boolean): Piece;
  /** In practice, which asks before it shows anything, and hears how each try went. */
  onTry?(isRight: boolean): void;
}

function only(point: Point | undefined): Point[] {
  return point === undefined ? [] : [point];
}

/** One mistake: what it cost, the proof, and another try. It plays on a copy of the game. */
export class Study extends Controller {
  readonly mode = "review";
  #stage: Stage;
  readonly #player: LinePlayer;

  constructor(
    private readonly app: App,
    readonly mistake: Mistake,
    private readonly setting: Setting,
  ) {
    super();
    this.#player = new LinePlayer(app.board);
    this.#stage = { name: setting.onTry ? "trying" : "shown" };
  }

  override enter(core: Core): void {
    this.#replay(core, this.#stage.name === "shown" ? [this.mistake.point] : []);
  }

  override leave(): void {
    this.#player.stop();
  }

  override click(point: Point | undefined): void {
    const { board } = this.app;
    if (this.#stage.name !== "trying") {
      return;
    }
    const { width, height } = board.view.size;
    const visits = Math.max(FEWEST_VISITS, Math.round(VISITS_TIMES_POINTS / (width * height)));
    const rival = { point: this.mistake.better };
    const task = weighing(board.core, { played: point, rival, visits });
    if (!board.useTool("play", point)) {
      return;
    }
    if (point === this.mistake.better) {
      this.#enter({ name: "right", point }, [point]);
    } else if (point === this.mistake.point) {
      this.#answer(this.mistake);
    } else {
      this.#enter({ name: "weighing" }, [point]);
      board.startWork("position", task, ({ result }) => this.#judge(result));
    }
  }

  override get clicks(): Controller["clicks"] {
    return this.#stage.name === "trying" ? "move" : "pick";
  }

  override get nextStone(): Color | undefined {
    return this.#stage.name === "trying" ? this.mistake.color : undefined;
  }

  override get hides(): Layer[] {
    return ["aids", "markup", "count"];
  }

  sentence(): string {
    const { app, mistake } = this;
    const say = app.words.why;
    const stage = this.#stage;
    switch (stage.name) {
      case "trying":
        return say.task(mistake.color);
      case "weighing":
        return say.weighing;
      case "failed":
        return app.board.engineFailure;
      case "right":
        return stage.point === mistake.better
          ? say.found
          : say.asGood(nameOrPass(app, mistake.better));
      case "wrong":
        return app.board.join(this.#refutation(stage.fault));
      default:
        return mistakeSentence(app, mistake);
    }
  }

  override tone(): "good" | "bad" | undefined {
    const tones: Partial<Record<Stage["name"], "good" | "bad">> = { right: "good", wrong: "bad" };
    return tones[this.#stage.name];
  }

  /** The area that changed hands, and no territory beside it. */
  override shading(): Spot[] {
    return this.#stage.name === "shown" ? spots(this.mistake.area, "tint", "alert") : [];
  }

  override marks(): Spot[] {
    const [{ board }, { mistake }, stage] = [this.app, this, this.#stage];
    switch (stage.name) {
      case "shown":
        return [
          ...causeMarks(board, mistake),
          ...spots(only(mistake.point), "badge", "alert", "✕"),
          ...spots(only(mistake.better), "dashed-ring", "accent"),
          ...spots(only(mistake.better), "text", "accent", "✓"),
        ];
      case "proof":
        return this.#proofMarks();
      case "wrong":
        return isMissedChance(stage.fault) ? [] : causeMarks(board, stage.fault);
      default:
        return [];
    }
  }

  override panel(): Piece {
    const { app, mistake, setting } = this;
    const say = app.words.why;
    const { name } = this.#stage;
    const option = (label: string, action: () => void, isPrimary = false): Piece =>
      button(label, action, { isPrimary });
    const tryAgain = option(say.tryAgain, () => this.#enter({ name: "trying" }, []), true);
    const answer = option(say.showAnswer, () => this.#enter({ name: "shown" }, [mistake.point]));
    const proof = when(mistake.proof.length > 0 && mistake.cause !== "own-territory", () =>
      option(say.showProof, () => this.#prove()),
    );
    const pass = button(app.board.messages.button.pass, () => this.click(undefined), {
      isDisabled: name !== "trying",
    });
    const buttons: Record<Stage["name"], Piece[]> = {
      shown: [tryAgain, proof],
      proof: [tryAgain, proof],
      trying: [pass, answer],
      weighing: [pass, answer],
      failed: [tryAgain, answer],
      wrong: [tryAgain, answer],
      right: [answer],
    };
    const isRight = name === "right";
    return row([...buttons[name], when(isRight || setting.onTry, () => setting.onward(isRight))]);
  }

  #replay(core: Core, moves: (Point | undefined)[]): void {
    core.seekMove(this.mistake.moveNumber - 1);
    for (const move of moves) {
      core.click(move, "explore");
    }
  }

  #enter(stage: Stage, moves: (Point | undefined)[]): void {
    this.#player.stop();
    this.#stage = stage;
    if (stage.name === "right" || stage.name === "wrong" || stage.name === "shown") {
      this.setting.onTry?.(stage.name === "right");
    }
    this.app.board.commit((core) => this.#replay(core, moves));
    this.app.board.restart();
  }

  #prove(): void {
    const { proof } = this.mistake;
    this.#enter({ name: "proof" }, proof.slice(0, 1));
    this.#player.playMoves(proof.slice(1), "explore");
  }

  #proofMarks(): Spot[] {
    const { board } = this.app;
    const moves = this.mistake.proof.slice(0, board.view.moveNumber - this.mistake.moveNumber + 1);
    const numbers = numbersOf(moves).filter(({ point }) => board.groupAt(point));
    const marked = causeMarks(board, this.mistake).filter(
      ({ point, kind }) => kind === "halo" || !moves.includes(point),
    );
    const taken = spots(board.view.lastMove?.removed ?? [], "dashed-ring", "alert");
    return [...marked, ...numbers, ...taken];
  }

  #judge(weighed: Weighed | undefined): void {
    if (!weighed) {
      this.#enter({ name: "failed" }, []);
    } else if (weighed.isMistake && weighed.mistake.loss > NEARLY * this.mistake.loss) {
      this.#answer(weighed.mistake);
    } else {
      this.#enter({ name: "right", point: weighed.mistake.point }, [weighed.mistake.point]);
    }
  }

  /** The try stands for a moment, and then the opponent's answer comes. */
  #answer(fault: Mistake): void {
    this.#enter({ name: "wrong", fault }, [fault.point]);
    this.#player.playMoves(only(this.#replyTo(fault)), "explore");
  }

  #replyTo(fault: Mistake): Point | undefined {
    return (isMissedChance(fault) ? undefined : fault.proof[1]) ?? fault.reply;
  }

  /** A missed chance names the better move, which is still to be found. */
  #refutation(fault: Mistake): Part[] {
    const { app } = this;
    const say = app.words.why;
    const reply = nameOrPass(app, this.#replyTo(fault));
    return [
      fault === this.mistake ? say.same : say.costly(pointsLost(app, fault)),
      !isMissedChance(fault) && causeSentence(app.board, fault),
      reply && say.answered(opposite(fault.color), reply),
    ];
  }
}
