// Judges a move by what it achieves, so that every move that works is accepted.

import type { Game } from "../../../../api/game.ts";
import type { PlayedMove } from "../../../../api/types.ts";
import type { PlayGoal, Step } from "../lesson.ts";
import {
  after,
  emptyPoints,
  groupsAt,
  isLegal,
  libertiesOf,
  PASS,
  territoryOf,
  whileInGame,
} from "../position.ts";
import { eyesOf, readStep } from "./reading.ts";
import { marks, numbered, right, type Verdict, wrong } from "./verdict.ts";

/** The game stands just after the pupil's move, and may be played on. */
type Judge = (game: Game, step: Step, move: PlayedMove) => Verdict | Promise<Verdict>;

/** Looks at the position before the pupil's move. */
function before<T>(game: Game, move: PlayedMove, look: () => T): T {
  game.undo();
  const seen = look();
  game.play(move.point);
  return seen;
}

const point: Judge = (_, { points }, move) =>
  points.length === 0 || points.includes(move.point)
    ? right()
    : wrong((say) => say.notThere, marks(points, "dashed-ring", "accent"));

const liberties: Judge = (game, { number }, move) => {
  const free = libertiesOf(groupsAt(game, [move.point]));
  return free.length === number
    ? right(numbered(free))
    : wrong((say) => say.otherLiberties(free.length, number), numbered(free));
};

const atari: Judge = (game, { marked }, move) => {
  const free = libertiesOf(groupsAt(game, marked));
  if (free.length > 1) {
    return wrong((say) => say.notAtari(free.length), numbered(free));
  }
  const [own, ...more] = libertiesOf(groupsAt(game, [move.point]));
  return own && more.length === 0 && isLegal(game, own)
    ? wrong((say) => say.ownAtari(own), [], [own])
    : right(numbered(free));
};

const take: Judge = (game, step, move) => {
  const targets = step.marked.length > 0 ? step.marked : step.stones.white;
  if (move.captured.some((stone) => targets.includes(stone))) {
    return right([], (say) => say.took(move.captured.length));
  }
  const threatened = before(game, move, () => groupsAt(game, targets));
  const [last] = libertiesOf(threatened.filter((group) => group.liberties.length === 1));
  if (last === undefined) {
    return wrong(
      (say) => say.notTaken,
      marks(libertiesOf(groupsAt(game, targets)), "dot", "accent"),
    );
  }
  const gained = after(game, last, () => libertiesOf(groupsAt(game, [last]))) ?? [];
  return gained.length > 1
    ? wrong((say) => say.ranOut(last, gained.length), numbered(gained), [last])
    : wrong((say) => say.libertyLeft(last), numbered([last]));
};

const connect: Judge = (game, { marked }) => {
  const groups = groupsAt(game, marked);
  if (groups.length === 1) {
    return right(marks(groups[0]?.stones ?? [], "halo", "accent"));
  }
  const cut = libertiesOf(groups).find(
    (each) => groups.every((group) => group.liberties.includes(each)) && isLegal(game, each),
  );
  return wrong((say) => say.apart(cut), [], cut ? [cut] : []);
};

function takesMarked({ marked }: Step, move: PlayedMove): boolean {
  return move.captured.some((stone) => marked.includes(stone));
}

function playAll(game: Game, line: readonly string[]): void {
  for (const move of line) {
    game.play(move);
  }
}

const capture: Judge = async (game, step, move) => {
  if (takesMarked(step, move)) {
    return right([], (say) => say.took(move.captured.length));
  }
  const { falls, line } = await readStep(game, step, "white");
  if (falls) {
    const [reply = PASS] = line;
    return { result: "open", line: [reply], marks: [], say: (say) => say.goOn(reply) };
  }
  playAll(game, line);
  const groups = groupsAt(game, step.marked, "white");
  const free = libertiesOf(groups);
  return groups.length === 1
    ? wrong((say) => say.escaped(free.length), numbered(free), line)
    : wrong((say) => say.allEscaped, marks(free, "dot", "accent"), line);
};

const kill: Judge = async (game, step, move) => {
  if (takesMarked(step, move)) {
    return right();
  }
  const { falls, line } = await readStep(game, step, "white");
  if (falls) {
    return { ...right(), proof: line };
  }
  playAll(game, line);
  const eyes = eyesOf(game, step, "white");
  return wrong((say) => say.lives(line[0], eyes.length), numbered(eyes), line);
};

const defend: Judge = async (game, step) => {
  const { falls, line } = await readStep(game, step, "black");
  if (falls) {
    return wrong((say) => say.lost(line[0] ?? PASS, line.length > 1), [], line);
  }
  const free = libertiesOf(groupsAt(game, step.marked, "black"));
  return right(numbered(step.area.length > 0 ? eyesOf(game, step, "black") : free));
};

const enclose: Judge = (game, { number, dead }, move) => {
  const held = territoryOf(game, "black", dead);
  if (held.length >= number) {
    return right(numbered(held), (say) => say.territory("black", held.length));
  }
  const closes = (gap: string): boolean | undefined =>
    after(game, gap, () => territoryOf(game, "black", dead).length >= number);
  const gap = before(game, move, () => emptyPoints(game).find(closes));
  const line = gap && isLegal(game, gap) ? [gap] : [];
  playAll(game, line);
  const left = territoryOf(game, "black", dead);
  return wrong((say) => say.stillOpen(line[0], left.length, number), numbered(left), line);
};

/** The borders are closed, so a stone in White's territory counts as dead. */
const finish: Judge = (game, { dead }, move) => {
  const [ours = [], theirs = []] = before(game, move, () =>
    (["black", "white"] as const).map((color) => territoryOf(game, color, dead)),
  );
  if (ours.includes(move.point)) {
    const left = ours.filter((each) => each !== move.point);
    return wrong((say) => say.filledOwn(ours.length, left.length), numbered(left));
  }
  return theirs.includes(move.point)
    ? wrong(
        (say) => say.gaveAway,
        [...marks(theirs, "tint", "white"), ...marks([move.point], "cross", "alert")],
      )
    : right();
};

const JUDGES: Record<PlayGoal, Judge> = {
  "play-point": point,
  "play-liberties": liberties,
  "play-atari": atari,
  "play-take": take,
  "play-connect": connect,
  "play-capture": capture,
  "play-save": defend,
  "play-kill": kill,
  "play-live": defend,
  "play-wait": defend,
  "play-enclose": enclose,
  "play-finish": finish,
};

export function mayPass(goal: PlayGoal): boolean {
  return goal === "play-wait" || goal === "play-finish";
}

/** Judges a legal move that follows the `earlier` ones. */
export function judgeMove(
  goal: PlayGoal,
  step: Step,
  earlier: string[],
  move: string,
): Promise<Verdict> {
  return whileInGame(step, earlier, (game) => JUDGES[goal](game, step, game.play(move)));
}

/** A move that the judge accepts: in a fight, the one that gets on with it. */
export function hintMove(
  goal: PlayGoal,
  step: Step,
  earlier: string[],
): Promise<string | undefined> {
  return whileInGame(step, earlier, async (game) => {
    if (JUDGES[goal] === capture || JUDGES[goal] === kill) {
      const { falls, line } = await readStep(game, step, "white");
      return falls ? line[0] : undefined;
    }
    if (JUDGES[goal] === defend && !mayPass(goal)) {
      const [defence = PASS] = (await readStep(game, step, "black")).line;
      if (defence !== PASS) {
        return defence;
      }
    }
    for (const move of [...(mayPass(goal) ? [PASS] : []), ...emptyPoints(game)]) {
      if (isLegal(game, move) && (await judgeMove(goal, step, earlier, move)).result === "right") {
        return move;
      }
    }
    return undefined;
  });
}
