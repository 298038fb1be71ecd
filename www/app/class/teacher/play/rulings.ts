// What only the teacher can do to a game: settle its count, or end it by the estimate.

import { randomNumber } from "../../../../api/random.ts";
import { useOnce } from "../../../../api/use-once.ts";
import { coreFrom, estimate, lookAt, type Room } from "../../../../element/host.ts";
import type { Act } from "../../../../generated/live.js";
import { faultOf } from "../../line.ts";
import { type Teacher, tellRefusal } from "../teacher.ts";

/** So early in a game, an estimate says nothing, and the game ends with no result. */
const FEWEST_MOVES = 10;
/** A move may arrive while the estimate is being made. */
const MOST_TRIES = 3;

/** Resolves with the code of a refusal. */
async function rule(
  { line }: Teacher,
  room: Room,
  seen: number,
  act: Act,
): Promise<string | undefined> {
  const body = { room: room.question.room, id: randomNumber(), seen, act };
  const code = await line.ask("act", body).then(() => undefined, faultOf);
  await lookAt([room], false).catch(() => undefined);
  return room.isOver ? undefined : code;
}

function tell({ app }: Teacher, code: string | undefined): void {
  if (code) {
    tellRefusal(app, code);
  }
}

export async function settle(teacher: Teacher, room: Room, dead: number[]): Promise<void> {
  tell(teacher, await rule(teacher, room, room.state.events.length, { kind: "settled", dead }));
}

/** In whole points, and never a tie, which an estimate cannot establish. */
async function leadIn(room: Room): Promise<number | undefined> {
  const task = useOnce(coreFrom(room.confirmedSgf), (core) =>
    core.moveNumber() < FEWEST_MOVES ? undefined : estimate(core),
  );
  const lead = (await task?.(new AbortController().signal, () => undefined))?.lead;
  return lead === undefined
    ? undefined
    : (lead > 0 ? 1 : -1) * Math.max(Math.round(Math.abs(lead)), 1);
}

async function call(teacher: Teacher, room: Room): Promise<string | undefined> {
  let code: string | undefined = "stale";
  for (let tries = 0; tries < MOST_TRIES && code === "stale"; tries++) {
    const seen = room.state.events.length;
    code = await leadIn(room).then(
      (lead) => rule(teacher, room, seen, { kind: "called", lead }),
      () => "no-estimate",
    );
  }
  return code;
}

export async function endByEstimate(teacher: Teacher, rooms: Room[]): Promise<void> {
  for (const room of rooms) {
    tell(teacher, room.isOver ? undefined : await call(teacher, room));
  }
}
