// The practice problems, which are fetched a theme at a time.

import type { ReadonlyCore } from "../../../api/core.ts";
import { commit, coreOf, type ReadonlyGame } from "../../../api/game.ts";
import { fetchBytes } from "../../../api/modules.ts";
import { readFile } from "../../../api/records.ts";
import { exampleOf } from "../../library/progress/practice.ts";
import { readPages } from "../../sets/file.ts";
import { goToFace } from "../../sets/pages.ts";
import type { Shelf } from "../../sets/shelf.ts";
import { usualQuestion } from "../../sets/wording.ts";
import type { App } from "../../shell/app.ts";
import type { Listed } from "./schedule.ts";
import { THEMES, type Theme } from "./themes.ts";

export interface Problem extends Listed {
  theme: Theme;
  game: ReadonlyGame;
  isExample: boolean;
}

const loaded = new Map<Theme, Promise<Problem[]>>();

export function themeTitle(app: App, theme: Theme): string {
  return app.words.themes.sets[theme].title;
}

export function themeIntroduction(app: App, theme: Theme): string {
  return app.words.themes.sets[theme].about;
}

/** The single file has nothing beside it to fetch, so it holds the problems itself. */
async function textOf(theme: Theme): Promise<string> {
  if (import.meta.env.MODE === "single-file") {
    const files = import.meta.glob<string>("../../../public/practice/*.sgf", {
      query: "?raw",
      import: "default",
    });
    return (await files[`../../../public/practice/${theme}.sgf`]?.()) ?? "";
  }
  return new Blob([await fetchBytes(new URL(`practice/${theme}.sgf`, document.baseURI))]).text();
}

async function fetchTheme(theme: Theme): Promise<Problem[]> {
  return readFile(await textOf(theme)).games.map((game) => {
    const core = coreOf(game);
    const id = core.field("name") ?? "";
    commit(game, (posed) => posed.seek(0));
    return {
      id,
      theme,
      game,
      grade: Number(core.field("grade")),
      isExample: id === exampleOf(theme),
    };
  });
}

/** The worked example comes first, and then the problems from easy to hard. */
export function loadTheme(theme: Theme): Promise<Problem[]> {
  const problems = loaded.get(theme) ?? fetchTheme(theme);
  loaded.set(theme, problems);
  problems.catch(() => loaded.delete(theme));
  return problems;
}

export async function loadAll(): Promise<Problem[]> {
  return (await Promise.all(THEMES.map(loadTheme))).flat();
}

/** What the worked example says of the move that it stands at. */
export function commentaryOn(app: App, core: ReadonlyCore): string {
  const remarks: Record<string, string> = app.words.themes.remarks;
  return remarks[core.nodeField("remarkCode") ?? ""] ?? "";
}

function asPage(app: App, { game, isExample }: Problem): ReadonlyGame {
  const [page = game] = readPages([game]);
  commit(page, (core) => {
    core.setField("name", "");
    core.setField("comment", usualQuestion(app, game));
    while (isExample && core.step(1)) {
      core.setComment(commentaryOn(app, core));
    }
    goToFace(core);
    core.forgetEdits();
  });
  return page;
}

export function themeShelves(app: App): Shelf[] {
  return THEMES.map((theme) => ({
    title: themeTitle(app, theme),
    load: async () => (await loadTheme(theme)).map((problem) => asPage(app, problem)),
  }));
}
