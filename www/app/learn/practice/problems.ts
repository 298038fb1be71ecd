// The practice problems, which are fetched a theme at a time.

import type { ReadonlyCore } from "../../../api/core.ts";
import { commit, type ReadonlyGame } from "../../../api/game.ts";
import { fetchBytes } from "../../../api/modules.ts";
import { RecordFile } from "../../../api/record-file.ts";
import { readSaved } from "../../../generated/board.js";
import { exampleOf, FIRST_LEVEL } from "../../library/progress/practice.ts";
import { readPages } from "../../sets/file.ts";
import { goToFace, remarkOnLetters } from "../../sets/pages.ts";
import type { Shelf } from "../../sets/shelf.ts";
import { usualQuestion } from "../../sets/wording.ts";
import type { App } from "../../shell/app.ts";
import { BY_ID, type Listed, problemsOf } from "./listed.ts";
import { THEMES, type Theme } from "./themes.ts";

export interface Problem extends Listed {
  game: ReadonlyGame;
  isExample: boolean;
}

const files = new Map<Theme, Promise<RecordFile>>();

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

function fileOf(theme: Theme): Promise<RecordFile> {
  const file = files.get(theme) ?? textOf(theme).then((text) => new RecordFile(readSaved(text)));
  files.set(theme, file);
  file.catch(() => files.delete(theme));
  return file;
}

/** Resolves with a way to open any problem of these themes. */
export async function loadThemes(themes: Theme[]): Promise<(listed: Listed) => Problem> {
  const loaded = await Promise.all(themes.map(fileOf));
  return (listed) => {
    const game = (loaded[themes.indexOf(listed.theme)] as RecordFile).game(listed.index);
    commit(game, (posed) => posed.seek(0));
    return { ...listed, game, isExample: listed.index === 0 };
  };
}

export async function loadProblem(listed: Listed): Promise<Problem> {
  return (await loadThemes([listed.theme]))(listed);
}

/** A problem or a worked example. */
export function listedAs(id: string): Listed | undefined {
  const theme = THEMES.find((each) => exampleOf(each) === id);
  const example = theme && { id, theme, grade: FIRST_LEVEL, index: 0 };
  return example ?? BY_ID.get(id);
}

export function remarkOf(app: App, code: string | undefined): string {
  const remarks: Record<string, string> = app.words.themes.remarks;
  return remarks[code ?? ""] ?? "";
}

/** What the worked example says of the move that it stands at. */
export function commentaryOn(app: App, core: ReadonlyCore): string {
  return remarkOf(app, core.nodeField("remarkCode"));
}

function asPage(app: App, { game, isExample }: Problem): ReadonlyGame {
  const [page = game] = readPages([game]);
  commit(page, (core) => {
    core.setField("name", "");
    core.setField("comment", usualQuestion(app, game));
    remarkOnLetters(core, ({ code }) => remarkOf(app, code));
    while (isExample && core.step(1)) {
      core.setComment(commentaryOn(app, core));
    }
    goToFace(core);
    core.forgetEdits();
  });
  return page;
}

/** The worked example comes first, and then the problems from easy to hard. */
async function pagesOf(app: App, theme: Theme): Promise<ReadonlyGame[]> {
  const listed = [listedAs(exampleOf(theme)) ?? [], problemsOf(theme)].flat();
  const problems = await Promise.all(listed.map(loadProblem));
  return problems.map((problem) => asPage(app, problem));
}

export function themeShelves(app: App): Shelf[] {
  return THEMES.map((theme) => ({
    title: themeTitle(app, theme),
    load: () => pagesOf(app, theme),
  }));
}
