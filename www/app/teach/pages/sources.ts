// Pages from elsewhere: files, the course and the practice problems.

import { html } from "lit-html";
import { coreOf, type ReadonlyGame } from "../../../api/game.ts";
import { moveName } from "../../../api/points.ts";
import { type Piece, when } from "../../../ui/controls.ts";
import { select } from "../../../ui/select.ts";
import type { GameDocument } from "../../library/document.ts";
import { cannotOpen, readRecord } from "../../my-games/importing.ts";
import { fileNotes } from "../../my-games/notes.ts";
import { identityOf, isSetFile, readPages, unlessTaken } from "../../sets/file.ts";
import { isProblem, MOST_PAGES, solutionOf } from "../../sets/pages.ts";
import type { Shelf } from "../../sets/shelf.ts";
import { inOwnLanguage } from "../../sets/wording.ts";
import type { App } from "../../shell/app.ts";
import { Picker } from "./picker.ts";

/** So many lines are spelt out, where a file marks no answers. */
const MOST_TOLD = 5;

type Add = (pages: ReadonlyGame[]) => void;

interface Files {
  read: GameDocument[];
  failures: (() => string)[];
}

function takenAnswers(app: App, pages: ReadonlyGame[], unmarked: ReadonlyGame[]): Piece[] {
  const say = app.words.teach.pages;
  const told = unmarked.slice(0, MOST_TOLD).map((page) => {
    const names = solutionOf(coreOf(page)).map(({ point }) => moveName(point, page.size[1]));
    return say.takenAnswer(pages.indexOf(page) + 1, names.join(" "));
  });
  const rest = unmarked.length > MOST_TOLD ? [say.moreTaken(unmarked.length - MOST_TOLD)] : [];
  return [...told, ...rest].map((sentence) => html`<p class="caution">${sentence}</p>`);
}

function isUnused(set: GameDocument): boolean {
  return set.games.length === 1 && coreOf(set.game).isBlank() && !set.setId;
}

/** A saved set that is brought into an empty one keeps its title, and so its hand-ins. */
async function takeIdentity(app: App, set: GameDocument, file: GameDocument): Promise<void> {
  if (isUnused(set) && isSetFile(file.games)) {
    const { name, setId } = identityOf(file.games, file.name);
    Object.assign(set, { name, setId: await unlessTaken(app, setId) });
  }
}

export async function showFiles(
  app: App,
  set: GameDocument,
  files: File[],
  add: Add,
): Promise<void> {
  const read: GameDocument[] = [];
  const failures: (() => string)[] = [];
  for (const file of files) {
    try {
      read.push(await readRecord(file));
    } catch (thrown) {
      failures.push(cannotOpen(app, file.name, thrown));
    }
  }
  showPagesOf(app, set, { read, failures }, add);
}

function showPagesOf(
  app: App,
  set: GameDocument,
  { read, failures }: Files,
  add: Add,
  before = app.dialog,
): void {
  const [pages, unmarked]: [ReadonlyGame[], ReadonlyGame[]] = [[], []];
  for (const game of read.flatMap(({ games }) => games)) {
    const own = readPages([game]).map((page) => inOwnLanguage(app, page));
    pages.push(...own);
    unmarked.push(...(coreOf(game).answering() === "unmarked" ? own.filter(isProblem) : []));
  }
  const picker = new Picker(app, async (chosen) => {
    if (read[0] && read.length === 1) {
      app.showDialog(undefined);
      await takeIdentity(app, set, read[0]);
    }
    add(chosen);
  });
  picker.choose(pages, pages.length <= MOST_PAGES);
  const notesOn = (file: GameDocument): Piece => {
    const showAgain = (reread: GameDocument): void => {
      const files = read.map((each) => (each === file ? reread : each));
      showPagesOf(app, set, { read: files, failures }, add, before);
    };
    return when(
      file.notes,
      () => html`<div><b>${file.name}</b>${fileNotes(app, file, showAgain)}</div>`,
    );
  };
  app.showDialog({
    title: () => app.words.teach.pages.fromFile,
    before,
    content:
      () => html`${failures.map((failure) => html`<p class="caution" role="alert">${failure()}</p>`)}
      ${read.map(notesOn)}${takenAnswers(app, pages, unmarked)}${pages.length > 0 ? picker.content(pages) : undefined}`,
  });
}

function shelvesOf(app: App, source: "course" | "practice"): Promise<Shelf[]> {
  return source === "course"
    ? import("../../learn/course/course.ts").then((part) => part.lessonShelves(app))
    : import("../../learn/practice/problems.ts").then((part) => part.themeShelves(app));
}

export function showBuiltIn(
  app: App,
  set: GameDocument,
  source: "course" | "practice",
  add: Add,
): Promise<void> {
  const loaded = new Map<Shelf, ReadonlyGame[]>();
  let open: Shelf | undefined;
  // A set that is one whole lesson takes its title.
  const addFromCourse: Add = (pages) => {
    if (open && pages === loaded.get(open) && isUnused(set)) {
      set.name ||= open.title;
    }
    add(pages);
  };
  const levelOf = (page: ReadonlyGame): string =>
    app.words.teach.pages[isProblem(page) ? "exercise" : "explanation"];
  const picker =
    source === "course" ? new Picker(app, addFromCourse, levelOf) : new Picker(app, add);
  return app.useHere(shelvesOf(app, source), (shelves) => {
    const choose = async (shelf: Shelf | undefined): Promise<void> => {
      open = shelf;
      app.update();
      if (shelf && !loaded.has(shelf)) {
        await app.use(shelf.load(), (pages) => loaded.set(shelf, pages));
        app.update();
      }
    };
    app.showDialog({
      title: () => app.words.teach.pages[source === "course" ? "fromCourse" : "fromPractice"],
      before: app.dialog,
      content() {
        const say = app.words.teach.pages;
        const pages = open && loaded.get(open);
        return html`${select(
          say.topic,
          shelves.map((shelf) => [shelf, shelf.title] as const),
          open,
          choose,
        )}
          ${pages ? picker.content(pages, source === "course" ? say.addLesson : undefined) : html`<p role="status">${app.board.messages.loading}</p>`}`;
      },
    });
    return choose(shelves[0]);
  });
}
