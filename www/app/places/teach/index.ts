// Teach: make a set of pages, present it, hand it out and read the results.

import "./teach.css";
import "./search/search.css";
import "./presentation.css";
import { adopt, coreOf } from "../../../api/game.ts";
import type { Piece } from "../../../ui/controls.ts";
import type { App } from "../../app.ts";
import { listenToClicker } from "../../clicker.ts";
import type { GameDocument } from "../../document.ts";
import { WORKSHEET_ID_PREFIX } from "../../library/index.ts";
import type { Place, PlaceOpener } from "../../place.ts";
import { addPages, splitIntoPages } from "../../sets/adding.ts";
import { goToFace, isProblem } from "../../sets/pages.ts";
import type { Activity, Classroom } from "./activity.ts";
import { stopChecks } from "./check.ts";
import { editing } from "./editing.ts";
import { Editor } from "./editor.ts";
import { isPresenting, setPresenting, watchForEscape } from "./presentation.ts";
import { Demonstration } from "./search/demonstration.ts";
import { showingProblem } from "./showing.ts";

class Teach implements Place, Classroom {
  readonly name = "teach";
  readonly editor: Editor;
  #activity: Activity = editing(this);
  readonly #listening = new AbortController();

  constructor(
    readonly app: App,
    readonly document: GameDocument,
    private readonly firstActivity?: (room: Classroom) => Activity | undefined,
  ) {
    this.editor = new Editor(app, () => this.#goOnToNewPage());
  }

  attributes(): { overlays?: string; numbers?: string; crop: string } {
    if (this.#activity instanceof Demonstration) {
      return { crop: "" };
    }
    // Shaded territory would mislead in a problem, or give it away.
    const overlays = coreOf(this.document.game).isProblemPage() ? "groups" : undefined;
    return { overlays, numbers: this.app.preferences.numbers, crop: "" };
  }

  boardClass(): string {
    const isSettingUp = this.editor.isSettingUp && !this.#activity.takeover;
    const isSearching = this.#activity instanceof Demonstration;
    return `teach ${isSettingUp ? "setting-up" : ""} ${isSearching ? "searching" : ""}`;
  }

  enter(): void {
    const { app } = this;
    const { signal } = this.#listening;
    this.start(this.firstActivity?.(this));
    this.#chooseStage();
    app.board.setAids({ groupList: "closed" });
    listenToClicker(app, (steps) => this.#activity.step?.(steps), signal);
    watchForEscape(app, () => this.present(false), signal);
  }

  leave(): void {
    this.#listening.abort();
    stopChecks(this.document.games);
    // Another tab's change is a new visit to Teach, and the class is still watching.
    queueMicrotask(() => {
      if (!this.app.board.hasGame || this.app.document?.place !== "teach") {
        setPresenting(this.app, false);
      }
    });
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
      if (isPresenting()) {
        coreOf(page).goToGameEnd();
        page.goTo(0);
      } else {
        goToFace(coreOf(page));
      }
      this.document.index = index;
      this.start();
      this.#chooseStage();
    }
  }

  present(isOn: boolean): void {
    setPresenting(this.app, isOn);
    if (this.#activity.isAtRest) {
      if (!isOn) {
        goToFace(coreOf(this.document.game));
      }
      this.start();
      this.#chooseStage();
    }
  }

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
    const page = adopt(app.board.core.snapshot());
    coreOf(page).setRootText("C", "");
    coreOf(page).forgetEdits();
    if (addPages(app, document, [page], document.index)) {
      this.start();
    } else {
      app.board.navigate((core) => core.seek(0));
    }
  }
}

/** The first release's address of the worksheet leads to the set that it became. */
async function openWorksheet({ library }: App): Promise<void> {
  const entry = library.games.listed().find(({ id }) => id.startsWith(WORKSHEET_ID_PREFIX));
  const set = entry && (library.held(entry) ?? (await library.games.open(entry)));
  if (set) {
    library.put(set);
  }
}

export const open: PlaceOpener = async (app, path) => {
  if (path === "worksheet") {
    await openWorksheet(app);
  }
  const set = await app.library.get("teach");
  splitIntoPages(set);
  switch (path) {
    case "pages":
    case "worksheet":
      return (await import("./pages/overview.ts")).overview(app, set);
    case "print":
      return (await import("./print/page.ts")).printPage(app, set);
    case "results":
      return (await import("./results/page.ts")).resultsPage(app, set);
    case "mistakes":
      return new Teach(app, set, (await import("./results/mistakes.ts")).showingMistakes);
    case "problem":
      coreOf(set.game).setPageKind(true);
      history.replaceState(null, "", "#teach");
      return new Teach(app, set);
    default:
      return new Teach(app, set);
  }
};
