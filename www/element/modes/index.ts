// Each mode's code loads when a board first needs it.

import { loadBoard } from "../../api/load-board.ts";
import { onDemand } from "../../api/modules.ts";
import type { Board } from "../board.ts";
import { type Controller, WaitingController } from "../controller.ts";
import type { Mode } from "../mode.ts";

type ControllerClass = new (board: Board) => Controller;

const play = onDemand(() => import("./embedded-play.ts"));
const review = onDemand(() => import("./embedded-review.ts"));
const diagram = onDemand(() => import("./diagram.ts"));
const problem = onDemand(() => import("./problem-set.ts"));
const edit = onDemand(() => import("./edit.ts"));

const LOADERS: Record<Mode, () => Promise<ControllerClass>> = {
  play: async () => (await play()).PlayController,
  review: async () => (await review()).EmbeddedReviewController,
  diagram: async () => (await diagram()).DiagramController,
  problem: async () => (await problem()).ProblemSetController,
  edit: async () => (await edit()).EditController,
};

const loaded = new Map<Mode, ControllerClass>();

export async function loadMode(mode: Mode): Promise<void> {
  const use = mode === "play" || mode === "review" ? mode : "all";
  const [Loaded] = await Promise.all([LOADERS[mode](), loadBoard(use)]);
  loaded.set(mode, Loaded);
}

export function controllerFor(mode: Mode, board: Board): Controller {
  const Loaded = loaded.get(mode);
  return Loaded ? new Loaded(board) : new WaitingController(mode);
}
