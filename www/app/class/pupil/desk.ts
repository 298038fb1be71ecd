// A pupil's place in a class, and the one thing that they are to do now.

import { Announcer, type Room } from "../../../element/host.ts";
import { PUPILS_PLACE, type PupilsPlace } from "../../library/progress/classes.ts";
import type { App } from "../../shell/app.ts";
import { Line } from "../line.ts";
import type { ClassGame, PupilView } from "../protocol.ts";
import { forgetSets, type HeldSet, Satchel } from "./homework.ts";
import { eraseGames, keepGame } from "./kept-games.ts";

/** After so long, a shared tablet may be in other hands. */
const SAME_SITTING_MILLISECONDS = 3 * 60 * 60 * 1000;

/** A teacher who has been gone for so long has left, and holds nobody. */
const TEACHERS_ABSENCE_MILLISECONDS = 2 * 60 * 1000;

export type Task =
  | { kind: "outside" | "knocking" | "whose" | "paused" | "resting" }
  | { kind: "following"; board: string }
  | { kind: "playing"; game: ClassGame }
  | { kind: "solving"; set: HeldSet };

/** It differs whenever the screen must. */
export function nameOfTask(task: Task): string {
  const about =
    ("board" in task && task.board) ||
    ("game" in task && task.game.id) ||
    ("set" in task && `${task.set.id} ${task.set.edition}`);
  return `${task.kind} ${about}`;
}

export class Desk extends Announcer {
  readonly line: Line<PupilView | { role: "visitor" }>;
  satchel: Satchel | undefined;
  /** It outlasts a pause, with any move that is still on its way. */
  match: { id: number; room: Room } | undefined;
  /** The finished game that the pupil has left. */
  #leftGame: number | undefined;
  /** A set that the pupil has asked for by name. */
  #chosenSet: string | undefined;
  #isInDoubt: boolean;
  /** The view that was last acted on. There is none while the line is down. */
  #heard: PupilView | undefined;
  /** Whether the teacher is there, or was a moment ago. */
  #isHeld = false;
  #release: ReturnType<typeof setTimeout> | undefined;
  readonly #life = new AbortController();

  constructor(
    private readonly app: App,
    room: string,
    public place: PupilsPlace,
  ) {
    super();
    this.line = new Line(room, place.secret);
    this.#isInDoubt = place.isShared && Date.now() - place.usedAt > SAME_SITTING_MILLISECONDS;
    this.#openSatchel(place.pupil);
    this.line.onChange(() => this.#takeNews(), this.signal);
    if (!this.#isInDoubt) {
      this.confirm();
    }
  }

  get signal(): AbortSignal {
    return this.#life.signal;
  }

  get view(): PupilView | undefined {
    return this.line.view?.role === "pupil" ? this.line.view : undefined;
  }

  /** In another tab, the device may have gone to another pupil. */
  get isCurrent(): boolean {
    return (
      this.app.library.progress.read(PUPILS_PLACE, this.line.room)?.secret === this.line.secret
    );
  }

  /** Whether a teacher is there, whose choice then goes before the pupil's. */
  get isTaught(): boolean {
    return this.view?.isStaffHere === true && !this.line.isOffline;
  }

  get task(): Task {
    const { view, line } = this;
    const sets = this.satchel?.sets ?? [];
    const chosen = sets.find(({ id }) => id === this.#chosenSet);
    const set = chosen ?? sets.slice(0, 1).find(({ isFinished }) => !isFinished);
    if (line.isClosed || this.#isInDoubt || this.place.pupil === undefined) {
      return { kind: line.isClosed ? "outside" : this.#isInDoubt ? "whose" : "knocking" };
    }
    if (view && (this.isTaught || !chosen)) {
      if (view.show && this.#isHeld) {
        return { kind: "following", board: view.show.board };
      }
      if (view.isPaused && this.#isHeld) {
        return { kind: "paused" };
      }
      if (view.game && view.game.id !== this.#leftGame) {
        return { kind: "playing", game: view.game };
      }
    }
    return set ? { kind: "solving", set } : { kind: "resting" };
  }

  /** Only from now on does the class take them for being here. */
  confirm(): void {
    this.#isInDoubt = false;
    this.#keep({ usedAt: Date.now() });
    this.line.follow(this.signal);
    this.announce();
  }

  choose(set: string | undefined): void {
    this.#chosenSet = set;
    this.announce();
  }

  keepWhenOver(room: Room): void {
    let isKept = this.place.isShared;
    const keep = async (): Promise<void> => {
      if (room.isOver && !isKept) {
        isKept = true;
        const id = await keepGame(this.app.library, room);
        this.#keep({ games: [...new Set([...(this.place.games ?? []), id])] });
      }
    };
    room.onChange(keep, this.signal);
  }

  leaveGame(): void {
    this.#leftGame = this.view?.game?.id;
    this.announce();
  }

  end(): void {
    this.#life.abort();
  }

  /** For the next pupil at this device. Work that is still on its way is sent first. */
  async vacate(): Promise<void> {
    await this.satchel?.send();
    await this.line.order({ kind: "leave" });
    // Storage that fails must not keep the next pupil out.
    await eraseGames(this.app.library, this.place.games ?? []).catch(() => undefined);
    this.forget();
  }

  forget(): void {
    const store = this.app.library.progress;
    this.end();
    forgetSets(store, this.line.room);
    store.write(PUPILS_PLACE, this.line.room, undefined);
    this.app.prefer({ isPupil: false });
  }

  #openSatchel(pupil: number | undefined): void {
    if (pupil !== undefined && pupil !== this.satchel?.pupil) {
      // After a merge, what was done under the other number is sent for this one.
      void this.satchel?.send();
      this.satchel = new Satchel(this.app.library.progress, this.line, pupil);
    }
  }

  #keep(changes: Partial<PupilsPlace>): void {
    this.place = { ...this.place, ...changes };
    if (this.isCurrent) {
      this.app.library.progress.write(PUPILS_PLACE, this.line.room, this.place);
    }
  }

  #followTeacher(isHere: boolean): void {
    const release = (): void => {
      this.#isHeld = false;
      this.announce();
    };
    if (isHere) {
      clearTimeout(this.#release);
      [this.#isHeld, this.#release] = [true, undefined];
    } else {
      this.#release ??= setTimeout(release, TEACHERS_ABSENCE_MILLISECONDS);
    }
  }

  #takeNews(): void {
    const { view } = this;
    const heard = this.line.trouble ? undefined : view;
    const isNews = heard !== this.#heard;
    this.#heard = heard;
    if (view && heard && isNews) {
      this.#keep({ className: view.name, name: view.ownName, pupil: view.id });
      this.#followTeacher(view.isStaffHere);
      this.#openSatchel(view.id);
      this.satchel?.keepUpWith(view.sets);
      // A result that the teacher has moved on from is not shown again.
      if (view.game?.result && (view.show || view.isPaused || this.match?.id !== view.game.id)) {
        this.#leftGame = view.game.id;
      }
    }
    this.announce();
  }
}
