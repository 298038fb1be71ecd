// Teach: set up a position, explain it and hand it out.

import "./teach.css";
import type { Piece } from "../../element/panel/controls.ts";
import type { App } from "../app.ts";
import type { GameDocument } from "../document.ts";
import type { Place, PlaceOpener } from "../place.ts";
import type { Activity, Classroom } from "./activity.ts";
import { listenToClicker, stepMoves } from "./clicker.ts";
import { editing } from "./editing.ts";
import { setPresenting, watchForEscape } from "./presentation.ts";
import { makingProblem } from "./problem.ts";

class Teach implements Place, Classroom {
  readonly name = "teach";
  #activity: Activity = editing(this);
  readonly #listening = new AbortController();

  constructor(
    readonly app: App,
    readonly document: GameDocument,
    private readonly startsWithProblem: boolean,
  ) {}

  attributes(): ReturnType<Place["attributes"]> {
    const { mode = "edit", copy } = this.#activity;
    // Shaded territory would mislead in a problem, or give it away.
    if (mode === "problem") {
      return { mode, overlays: "groups" };
    }
    return copy ? { mode } : { mode, numbers: this.app.preferences.numbers };
  }

  enter(): void {
    const { app } = this;
    const { signal } = this.#listening;
    app.element.classList.add("teach");
    app.board.showsGroupList = false;
    app.board.isSettingUp = this.document.game.moveNumber === 0;
    if (this.document.isBlank) {
      app.board.tool = "black";
    }
    listenToClicker(app, (steps) => this.#step(steps), signal);
    watchForEscape(app, signal);
    if (this.startsWithProblem) {
      this.start(makingProblem(this));
    }
  }

  leave(): void {
    const { app } = this;
    this.#listening.abort();
    this.#activity.stop?.();
    app.element.classList.remove("teach", "setting-up");
    app.board.showsGroupList = true;
    // A new board is a new visit to Teach, and the class is still watching.
    queueMicrotask(() => app.element.classList.contains("teach") || setPresenting(app, false));
  }

  start(activity: Activity = editing(this)): void {
    const { app } = this;
    const before = this.#activity;
    before.stop?.();
    this.#activity = activity;
    const game = activity.copy ?? this.document.game;
    // Problem mode rewinds whichever game it finds, which must not be the teacher's.
    if (activity.copy) {
      app.element.game = activity.copy;
    }
    app.show(game);
    before.copy?.dispose();
    activity.begin?.();
    scrollTo(0, 0);
    // The button that had the focus is about to go, and each activity begins on the board.
    app.element.focus({ preventScroll: true });
  }

  slots(): Piece {
    const { board, element } = this.app;
    const isDragged = board.isSettingUp && !this.#activity.copy;
    element.classList.toggle("setting-up", isDragged);
    return this.#activity.slots();
  }

  #step(steps: number): void {
    if (this.#activity.step) {
      this.#activity.step(steps);
    } else {
      stepMoves(this.app, steps);
    }
  }
}

export const open: PlaceOpener = async (app, path) => {
  if (path === "worksheet") {
    return (await import("./worksheet/page.ts")).worksheetPlace(app);
  }
  return new Teach(app, await app.desk.get("teach"), path === "problem");
};
