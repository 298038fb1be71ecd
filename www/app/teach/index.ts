// Teach: make a set of pages, present it, hand it out and read the results.

import "./teach.css";
import "./search/search.css";
import { adopt, commit, coreOf } from "../../api/game.ts";
import { loadJudge, type PageLook } from "../../element/host.ts";
import type { Core, Point } from "../../generated/board.js";
import type { Piece } from "../../ui/controls.ts";
import type { GameDocument } from "../library/document.ts";
import { addPages, splitIntoPages } from "../sets/adding.ts";
import { goToFace, isProblem } from "../sets/pages.ts";
import type { App } from "../shell/app.ts";
import type { Screen, ScreenOpener } from "../shell/screen.ts";
import { listenToClicker } from "../widgets/clicker.ts";
import {
  allowPresenting,
  isPresenting,
  presentingLooks,
  setPresenting,
} from "../widgets/presentation.ts";
import type { Activity, Classroom } from "./activity.ts";
import { startChecks } from "./check.ts";
import { editing } from "./editing.ts";
import { Editor } from "./editor.ts";
import { Demonstration } from "./search/demonstration.ts";
import { showingProblem } from "./showing.ts";
import { tryingMoves } from "./trying.ts";

/** From there, the steps forward follow the prepared line. */
function goToStart(core: Core): void {
  core.goToGameEnd();
  core.seekMove(0);
}

class Teach implements Screen, Classroom {
  readonly name = "teach";
  readonly editor: Editor;
  #activity: Activity = editing(this);

  constructor(
    readonly app: App,
    readonly document: GameDocument,
    private readonly firstActivity?: (room: Classroom) => Activity | undefined,
  ) {
    const tryOnCopy = (point: Point | undefined): void => {
      this.start(tryingMoves(this));
      app.board.controller.click?.(point);
    };
    this.editor = new Editor(app, () => this.#goOnToNewPage(), tryOnCopy);
  }

  attributes(): { overlays?: string; numbers?: string; crop: string } {
    if (this.#activity instanceof Demonstration) {
      return { crop: "" };
    }
    // Other overlays would give a problem away to whoever is to solve it.
    const isPosed = this.#activity.takeover && coreOf(this.document.game).isProblemPage();
    const overlays = isPosed ? "groups" : undefined;
    return { overlays, numbers: this.app.preferences.numbers, crop: "" };
  }

  looks(): PageLook[] {
    const look = this.#activity instanceof Demonstration ? "search" : "editor";
    return [look, ...presentingLooks()];
  }

  enter(signal: AbortSignal): void {
    const { app } = this;
    this.start(this.firstActivity?.(this));
    this.#chooseStage();
    if (app.dialog) {
      // Hand out may be waiting for checks that ended with the screen before.
      startChecks(app, this.document.games);
    }
    listenToClicker(app, (steps) => this.#activity.step?.(steps), signal);
    allowPresenting(app, signal, () => this.present(false));
  }

  /** The editor shows a problem with its answers. */
  isPrivate(): boolean {
    return !this.#activity.takeover && coreOf(this.document.game).isProblemPage();
  }

  start(activity: Activity = this.#atRest()): void {
    const { app } = this;
    const before = this.#activity;
    this.#activity = activity;
    app.show(
      activity.takeover?.copy ?? this.document.game,
      activity.takeover?.controller ?? this.editor,
    );
    before.takeover?.copy.dispose();
    if (!before.isAtRest || !activity.isAtRest) {
      scrollTo(0, 0);
      // The button that had the focus is about to go, and each activity begins on the board.
      app.element.focus({ preventScroll: true });
    }
  }

  turnTo(index: number): void {
    const page = this.document.games[index];
    if (page) {
      commit(page, isPresenting() ? goToStart : goToFace);
      this.document.index = index;
      this.start();
      this.#chooseStage();
    }
  }

  readonly present = (isOn: boolean): void => {
    setPresenting(this.app, isOn);
    if (this.#activity.isAtRest) {
      if (!isOn) {
        commit(this.document.game, goToFace);
      }
      this.start();
      this.#chooseStage();
    }
  };

  slots(): Piece {
    return this.#activity.slots();
  }

  #atRest(): Activity {
    return isPresenting() && isProblem(this.document.game) ? showingProblem(this) : editing(this);
  }

  /** A position that is ready is presented without the tools that made it. */
  #chooseStage(): void {
    const { view, core } = this.app.board;
    const { depth, lastDepth } = view.place;
    const isPlayedOn = depth > 0 || (core.isProblemPage() && lastDepth > 0);
    const isReady = isPresenting() ? view.groups.length > 0 || lastDepth > 0 : isPlayedOn;
    if (!this.#activity.takeover) {
      this.editor.setSettingUp(!isReady);
    }
  }

  /** Setting up after a move begins a page of its own, so the moves stay as they were played. */
  #goOnToNewPage(): void {
    const { app, document } = this;
    const page = app.board.core.snapshot();
    page.setField("comment", "");
    page.forgetEdits();
    if (addPages(app, document, [adopt(page)], document.index)) {
      this.start();
    } else {
      app.board.navigate((core) => core.seek(0));
    }
  }
}

export const open: ScreenOpener = async (app, path) => {
  const [set] = await Promise.all([app.library.get("teach"), loadJudge(app.language)]);
  splitIntoPages(set);
  switch (path) {
    case "pages":
      return (await import("./pages/overview.ts")).overview(app, set);
    case "print":
      return (await import("./print/page.ts")).printPage(app, set);
    case "results":
      return (await import("./results/page.ts")).resultsPage(app, set);
    case "mistakes":
      return new Teach(
        app,
        set,
        await (await import("./results/mistakes.ts")).prepareMistakes(app, set),
      );
    default:
      return new Teach(app, set);
  }
};
