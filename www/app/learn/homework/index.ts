// Solving a set that came by link or in a file.

import { html } from "lit-html";
import { coreOf, type ReadonlyGame } from "../../../api/game.ts";
import { useOnce } from "../../../api/use-once.ts";
import { loadJudge } from "../../../element/host.ts";
import { type Piece, when } from "../../../ui/controls.ts";
import type { GameDocument } from "../../library/document.ts";
import { isSolved } from "../../library/progress/attempts.ts";
import { fileNotes } from "../../my-games/notes.ts";
import { Answering, type Asker } from "../../sets/answering.ts";
import { copyOf } from "../../sets/pages.ts";
import { inOwnLanguage, questionOf } from "../../sets/wording.ts";
import type { App } from "../../shell/app.ts";
import type { ScreenOpener } from "../../shell/screen.ts";
import type { Pip } from "../../widgets/step-bar.ts";
import { Run } from "../run.ts";
import { showHandIn } from "./hand-in.ts";
import { Homework } from "./homework.ts";
import { showOverview } from "./overview.ts";
import { Reading } from "./reading.ts";

function wordsOf(app: App, page: ReadonlyGame): Asker["words"] {
  const byLanguage = new Map<string, ReturnType<Asker["words"]>>();
  const read = (local: ReadonlyGame): ReturnType<Asker["words"]> => ({
    question: questionOf(app, local),
    praise: coreOf(local).field("praise"),
  });
  return () => {
    const { language } = app;
    const words = byLanguage.get(language) ?? useOnce(inOwnLanguage(app, page), read);
    byLanguage.set(language, words);
    return words;
  };
}

class Solving extends Run {
  constructor(
    app: App,
    readonly document: GameDocument,
    private readonly homework: Homework,
  ) {
    super(app, homework.pages.length);
  }

  override attributes(): { overlays: string; crop: string } {
    return { ...super.attributes(), crop: "" };
  }

  protected firstIndex(): number {
    return Math.min(this.homework.progress.page, this.homework.pages.length - 1);
  }

  protected bar(): ReturnType<Run["bar"]> {
    const { app, homework } = this;
    const say = app.words.sets;
    const { attempts } = homework.progress;
    const pipOf = (key: number | undefined): Pip =>
      key === undefined ? "told" : isSolved(attempts[key]) ? "solved" : "open";
    return {
      title: homework.title(),
      pips: homework.keys.map(pipOf),
      count: say.count(this.index + 1, homework.pages.length),
      labels: { list: say.allPages, back: say.previousPage, forward: say.nextPage },
      showList: () => showOverview(app, homework, (index) => this.open(index)),
    };
  }

  protected override notes(): Piece {
    const { app, homework, document } = this;
    const isUnmarked = homework.unmarked.has(this.index);
    return html`${when(isUnmarked, () => html`<p slot="bottom" class="quiet">${app.words.sets.firstLineCounts}</p>`)}
      ${when(document.notes, () => html`<div slot="bottom">${fileNotes(app, document)}</div>`)}`;
  }

  protected pose(): ReturnType<Run["pose"]> {
    const { app, homework, index, onward } = this;
    const [page, key] = [homework.pages[index] as ReadonlyGame, homework.keys[index]];
    if (index !== homework.progress.page) {
      homework.save({ page: index });
    }
    // Embed, in the menu, takes the game that the document has chosen.
    this.document.index = Math.min(index, this.document.games.length - 1);
    const asker: Asker = {
      words: wordsOf(app, page),
      get attempt() {
        return homework.progress.attempts[key ?? ""];
      },
      record: (attempt) => key !== undefined && homework.record(key, attempt),
      onward,
    };
    const isPlain = key === undefined && !coreOf(page).goal();
    return [copyOf(page), isPlain ? new Reading(app, onward) : new Answering(app, asker)];
  }

  protected ending(): ReturnType<Run["ending"]> {
    const { app, homework } = this;
    return homework.problemCount > 0
      ? [app.words.sets.handIn.title, () => showHandIn(app, homework)]
      : [app.words.sets.finish, () => app.go("learn")];
  }
}

export const open: ScreenOpener = async (app) => {
  const [set] = await Promise.all([app.library.get("learn"), loadJudge(app.language)]);
  const homework = new Homework(app, set);
  if (!set.setId || homework.pages.length === 0) {
    return { name: "learn", enter: () => location.replace("#learn") };
  }
  return new Solving(app, set, homework);
};
