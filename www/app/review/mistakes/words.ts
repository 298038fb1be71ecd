// The sentences about a lead and a mistake.

import type { Mistake, Point } from "../../../api/engine/index.ts";
import { causeSentence, isMissedChance } from "../../../element/host.ts";
import type { App } from "../../shell/app.ts";

/** A smaller lead is within the engine's noise. */
const LEAST_LEAD = 1.5;

export function nameOrPass({ board }: App, point: Point | undefined): string | undefined {
  return point === undefined ? undefined : board.name(point);
}

/** Capture Go has no points to lose. */
export function pointsLost({ board }: App, { loss }: Mistake): number | undefined {
  return board.view.captureTarget ? undefined : Math.round(loss);
}

export function leadSentence(app: App, moveNumber: number, lead: number): string {
  const say = app.words.why;
  const leader = lead > 0 ? "black" : "white";
  const points = Math.abs(lead);
  const standing = say.lead(points < LEAST_LEAD ? undefined : leader, Math.round(points));
  return app.board.join([say.at(moveNumber), standing]);
}

/** Where no cause was confirmed, it says where the bigger move was, and no more. */
export function mistakeSentence(app: App, mistake: Mistake): string {
  const say = app.words.why;
  const better = nameOrPass(app, mistake.better);
  const why = causeSentence(app.board, mistake);
  const advice = why || !better ? say.better(better) : say.bigger(better);
  const played = say.played(
    mistake.color,
    nameOrPass(app, mistake.point),
    pointsLost(app, mistake),
  );
  return app.board.join([played, why, !isMissedChance(mistake) && advice]);
}
