// From a set's link, a hand-in's link or a file of problems to the library.

import { asFailure } from "../../api/errors.ts";
import { loadExercises } from "../../api/exercise.ts";
import { coreOf } from "../../api/game.ts";
import { addressOf, type GameDocument } from "../library/document.ts";
import { aliasOf, nameLesson } from "../library/lesson-files.ts";
import { keepOnce } from "../library/once.ts";
import type { App } from "../shell/app.ts";
import type { NoticeCode } from "../shell/notices.ts";
import { identityOf, isSetFile } from "./file.ts";
import { readSetLink } from "./link.ts";
import { isOwnHandIn, RESULTS, receiveHandIns, textOfLog } from "./receiving.ts";

/** A diagram's numbered moves are there to be seen, so only SGF counts. */
export async function isForSolving(
  source: Blob | string,
  { games }: GameDocument,
): Promise<boolean> {
  const START_BYTES = 4096;
  const start = typeof source === "string" ? source : await textOfLog(source.slice(0, START_BYTES));
  const problems = games.filter((game) => coreOf(game).answering() !== "none");
  // A collection may hold a page of text, or a few positions, between its problems.
  return isSetFile(games) || (problems.length * 2 >= games.length && /\(\s*;/.test(start));
}

/** A lesson file is also known by its name, as in `#learn/my-first-lesson`. */
export async function asSetToSolve(app: App, file: GameDocument): Promise<GameDocument> {
  await loadExercises();
  const { name, games } = file;
  const isLessonFile = isSetFile(games) && name !== "" && !/\.sgf$/i.test(name);
  Object.assign(file, { screen: "learn" }, identityOf(games, name));
  if (isLessonFile) {
    await nameLesson(app.library, file, aliasOf(name), app.language);
  }
  return file;
}

/** A set that is opened twice is kept once. */
export async function keepForSolving({ library }: App, set: GameDocument): Promise<void> {
  await library.get("learn");
  await keepOnce(library, set);
  library.put(set);
}

/** The address becomes that of the screen where it leads, for the next reload. */
export async function followLink(app: App, fragment: string): Promise<void> {
  app.notices.dismissAboutGame();
  scrollTo(0, 0);
  try {
    if (await isOwnHandIn(app, fragment)) {
      app.notices.tell("link", () => app.words.sets.handIn.isYours);
      history.replaceState(null, "", `#${addressOf("learn")}`);
    } else if (fragment.startsWith("#in")) {
      await receiveHandIns(app, fragment, false);
      history.replaceState(null, "", `#${RESULTS}`);
    } else {
      await keepForSolving(app, await readSetLink(fragment));
      history.replaceState(null, "", `#${addressOf("learn")}`);
    }
  } catch (thrown) {
    const code = asFailure(thrown, "link-cut-off").code as NoticeCode;
    app.notices.tell("link", () => app.messages.notice[code]);
    history.replaceState(null, "", "#");
  }
}
