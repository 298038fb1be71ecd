// The dialog with every page of a pupil's set, and what else can be done with it.

import { html } from "lit-html";
import { button, type Piece, when } from "../../../ui/controls.ts";
import { GameDocument, type Games } from "../../library/document.ts";
import { keepOnce } from "../../library/once.ts";
import { type Attempt, FRESH_START } from "../../library/progress/attempts.ts";
import { unlessTaken } from "../../sets/file.ts";
import { RESULT_SIGNS, resultOf } from "../../sets/outcomes.ts";
import { copyOf, MOST_PAGES } from "../../sets/pages.ts";
import { pagePicture } from "../../sets/picture.ts";
import { inOwnLanguage } from "../../sets/wording.ts";
import type { App } from "../../shell/app.ts";
import { footBar, tool } from "../../widgets/foot-bar.ts";
import { showHandIn } from "./hand-in.ts";
import type { Homework } from "./homework.ts";

/** So many pictures are drawn at first, and so many more at each request. */
const BATCH = 60;

function startAgain(app: App, homework: Homework): void {
  const before = homework.progress;
  const show = (): void => {
    app.showDialog(undefined);
    app.refresh();
  };
  homework.save(FRESH_START);
  app.notices.tell("set-progress", () => app.words.sets.cleared, {
    label: () => app.messages.undo,
    take() {
      homework.save(before);
      show();
    },
  });
  show();
}

async function openElsewhere(
  app: App,
  { set, pages }: Homework,
  screen: "review" | "teach",
): Promise<void> {
  const { library } = app;
  if (screen === "teach" && pages.length > MOST_PAGES) {
    app.showDialog(undefined);
    app.notices.tell("pages", () => app.words.sets.tooManyPages(MOST_PAGES));
    return;
  }
  const games = (screen === "teach"
    ? pages.map((page) => inOwnLanguage(app, page))
    : set.games.map(copyOf)) as unknown as Games;
  const opened = Object.assign(new GameDocument(games, screen), { name: set.name });
  opened.setId = screen === "teach" ? await unlessTaken(app, set.setId) : undefined;
  opened.game.goTo(0);
  await library.get(screen === "teach" ? screen : "game");
  await keepOnce(library, opened);
  app.open(opened);
}

/** Both show the answers, so they are kept out of a pupil's way. */
function showOtherUses(app: App, homework: Homework): void {
  app.showDialog({
    before: app.dialog,
    title: () => homework.title(),
    content() {
      const say = app.words.sets;
      return html`${button(say.openAsRecord, () => openElsewhere(app, homework, "review"))}
        ${button(say.editInTeach, () => openElsewhere(app, homework, "teach"))}`;
    },
  });
}

export function showOverview(app: App, homework: Homework, goTo: (index: number) => void): void {
  let shown = Math.max(BATCH, homework.progress.page + BATCH / 2);
  const showMore = (): void => {
    shown += BATCH;
    app.update();
  };
  const sign = (attempt: Attempt | undefined): Piece =>
    attempt &&
    html`<span class="outcome ${attempt.outcome}" role="img" aria-label=${app.words.sets.outcomes[resultOf(attempt)]}>${RESULT_SIGNS[resultOf(attempt)]}</span>`;
  app.showDialog({
    title: () => homework.title(),
    content() {
      const say = app.words.sets;
      const { attempts, page: current } = homework.progress;
      const tiles = homework.pages.slice(0, shown).map((page, index) => {
        const choose = (): void => {
          app.showDialog(undefined);
          goTo(index);
        };
        return html`<button type="button" class="tile" aria-current=${index === current} @click=${choose}>
          ${pagePicture(app, page)}<span>${index + 1} ${sign(attempts[homework.keys[index] ?? -1])}</span>
        </button>`;
      });
      const hasProblems = homework.problemCount > 0;
      return html`${when(hasProblems, () => html`<p>${say.tally(homework.tally())}</p>`)}
        <div class="tiles">${tiles}</div>
        ${when(homework.pages.length > shown, () => button(say.more, showMore))}
        ${when(hasProblems, () => button(say.handIn.title, () => showHandIn(app, homework), { isPrimary: true }))}
        ${footBar([
          when(hasProblems, () => tool(say.startAgain, "again", () => startAgain(app, homework))),
          tool(app.board.messages.button.more, "more", () => showOtherUses(app, homework)),
        ])}`;
    },
  });
}
