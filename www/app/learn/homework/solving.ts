// A pupil goes through the pages of a set.

import { html } from "lit-html";
import { coreOf, type ReadonlyGame } from "../../../api/game.ts";
import { useOnce } from "../../../api/use-once.ts";
import { type Piece, when } from "../../../ui/controls.ts";
import { isSolved } from "../../library/progress/attempts.ts";
import { Answering, type Asker } from "../../sets/answering.ts";
import { copyOf } from "../../sets/pages.ts";
import { inOwnLanguage, questionOf } from "../../sets/wording.ts";
import type { App } from "../../shell/app.ts";
import type { Pip } from "../../widgets/step-bar.ts";
import { Run } from "../run.ts";
import type { Homework } from "./homework.ts";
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

export abstract class Solving extends Run {
  constructor(
    app: App,
    protected readonly homework: Homework,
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
    };
  }

  protected override notes(): Piece {
    const { app, homework } = this;
    const isUnmarked = homework.unmarked.has(this.index);
    return when(
      isUnmarked,
      () => html`<p slot="bottom" class="quiet">${app.words.sets.firstLineCounts}</p>`,
    );
  }

  protected pose(): ReturnType<Run["pose"]> {
    const { app, homework, index, onward } = this;
    const [page, key] = [homework.pages[index] as ReadonlyGame, homework.keys[index]];
    homework.turnTo(index);
    const asker: Asker = {
      words: wordsOf(app, page),
      get attempt() {
        return homework.progress.attempts[key ?? ""];
      },
      record: (attempt) => key !== undefined && homework.record(key, attempt),
      onMiss: () => homework.noteMiss?.(),
      onward,
    };
    const isPlain = key === undefined && !coreOf(page).goal();
    return [copyOf(page), isPlain ? new Reading(app, onward) : new Answering(app, asker)];
  }
}
