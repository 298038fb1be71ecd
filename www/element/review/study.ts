import { opposite } from "../../api/colors.ts";
import type { Mistake, Point, Weighed } from "../../api/engine/index.ts";
import type { Color, Core } from "../../generated/board.js";
import { button, type Piece, row } from "../../ui/controls.ts";
import type { Board, Part } from "../board.ts";
import type { Scene, Spot } from "../canvas/scene.ts";
import {
  causeMarks,
  causeSentence,
  costSentence,
  isMissedChance,
  nameOrPass,
  pointsLost,
  reviewWords,
} from "../causes.ts";
import { Controller, type Layer } from "../controller.ts";
import { weighing } from "../engine.ts";
import { LinePlayer } from "../line-player.ts";
import { bothLines } from "../preview.ts";
import { mistakeMarks, only, playedMark, withComingStone } from "./marks.ts";
import { thoroughVisits } from "./verdict.ts";

/** A try that saves all but this share of the loss is nearly as good as the better move. */
const NEARLY = 0.25;

type Stage =
  | { name: "shown" | "trying" | "weighing" | "failed" }
  | { name: "right"; point: Point | undefined }
  | { name: "wrong"; fault: Mistake };

interface Setting {
  /** The way on. */
  onward(isPrimary: boolean): Piece;
  onTry?(isRight: boolean): void;
}

/** Another try at a mistake, on a copy of the game. */
export class Study extends Controller {
  readonly mode = "review";
  #stage: Stage = { name: "trying" };
  #start = 0;
  readonly #player: LinePlayer;

  constructor(
    private readonly board: Board,
    private readonly mistake: Mistake,
    private readonly setting: Setting,
  ) {
    super();
    this.#player = new LinePlayer(board);
  }

  override enter(core: Core): void {
    core.goToGameEnd();
    core.seekMove(this.mistake.moveNumber - 1);
    this.#start = core.nodeId();
  }

  override leave(): void {
    this.#player.stop();
  }

  override click(point: Point | undefined): void {
    const { board, mistake } = this;
    if (this.#stage.name !== "trying") {
      return;
    }
    const rival = { point: mistake.better };
    const task = weighing(board.core, { played: point, rival, visits: thoroughVisits(board.view) });
    if (!board.useTool("review", point)) {
      return;
    }
    if (point === mistake.better) {
      this.#enter({ name: "right", point }, [point]);
    } else if (point === mistake.point) {
      this.#answer(mistake);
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
    const { board, mistake } = this;
    const say = reviewWords(board);
    const stage = this.#stage;
    switch (stage.name) {
      case "trying":
        return board.join([
          say.gamesMove(nameOrPass(board, mistake.point)),
          say.task(mistake.color),
        ]);
      case "weighing":
        return say.weighing;
      case "failed":
        return board.engineFailure;
      case "right":
        return stage.point === mistake.better
          ? say.found
          : say.asGood(nameOrPass(board, mistake.better));
      case "wrong":
        return board.join(this.#refutation(stage.fault));
      default:
        return board.join([causeSentence(board, mistake), costSentence(board, mistake)]);
    }
  }

  override tone(): "good" | "bad" | undefined {
    const tones: Partial<Record<Stage["name"], "good" | "bad">> = { right: "good", wrong: "bad" };
    return tones[this.#stage.name];
  }

  /** Territory would be taken for the area that changes hands. */
  override shading(): Spot[] {
    return [];
  }

  override marks(): Spot[] {
    const [{ board }, stage] = [this, this.#stage];
    if (stage.name === "wrong" && !isMissedChance(stage.fault)) {
      return causeMarks(board, stage.fault);
    }
    if (stage.name === "trying") {
      return playedMark(this.mistake);
    }
    return stage.name === "shown" ? mistakeMarks(board, this.mistake) : [];
  }

  override restage(scene: Scene): Scene {
    const { name } = this.#stage;
    return name === "shown" || name === "trying" ? withComingStone(scene, this.mistake) : scene;
  }

  override panel(): Piece {
    const { board } = this;
    const { name } = this.#stage;
    const say = board.messages.button;
    const tryAgain = button(say.tryAgain, () => this.#enter({ name: "trying" }, []), {
      isPrimary: true,
    });
    const answer = button(reviewWords(board).showAnswer, () => this.#enter({ name: "shown" }, []));
    const pass = button(say.pass, () => this.click(undefined), { isDisabled: name !== "trying" });
    const buttons: Record<Stage["name"], Piece[]> = {
      shown: [tryAgain, ...bothLines(board, this.mistake)],
      trying: [pass, answer],
      weighing: [pass, answer],
      failed: [tryAgain, answer],
      wrong: [tryAgain, answer],
      right: [answer],
    };
    return row([...buttons[name], this.setting.onward(name === "right")]);
  }

  #enter(stage: Stage, moves: (Point | undefined)[]): void {
    this.#player.stop();
    this.#stage = stage;
    if (stage.name === "right" || stage.name === "wrong" || stage.name === "shown") {
      this.setting.onTry?.(stage.name === "right");
    }
    this.board.commit((core) => {
      core.goToNode(this.#start);
      for (const move of moves) {
        core.click(move, "review");
      }
    });
    this.board.restart();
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
    this.#player.playMoves(only(fault.lines.played[1]), "review");
  }

  /** A missed chance names the better move, which is still to be found. */
  #refutation(fault: Mistake): Part[] {
    const { board } = this;
    const say = reviewWords(board);
    const reply = nameOrPass(board, fault.lines.played[1]);
    return [
      fault === this.mistake ? say.same : say.costly(pointsLost(board, fault)),
      !isMissedChance(fault) && causeSentence(board, fault),
      reply && say.answered(opposite(fault.color), reply),
    ];
  }
}
