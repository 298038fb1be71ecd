// From a game to the HTML that shows it on another page.

import { adopt, commit, coreOf, type ReadonlyGame } from "../../../api/game.ts";
import { moveName } from "../../../api/points.ts";
import { readFile } from "../../../api/records.ts";
import { useOnce } from "../../../api/use-once.ts";
import { watchAddress } from "../../../element/host.ts";
import { forWebPage, problemAt } from "../../../generated/exercise.js";
import type { GameDocument } from "../../library/document.ts";
import { readPages } from "../../sets/file.ts";
import { pagesIn, solutionOf } from "../../sets/pages.ts";
import { inOwnLanguage, usualQuestion } from "../../sets/wording.ts";
import type { App } from "../../shell/app.ts";

export const KINDS = ["live", "set", "game", "diagram", "problem"] as const;
export type EmbedKind = (typeof KINDS)[number];

/** A `<tengen-board>`, before it is written out. */
export interface Tag {
  attributes: Record<string, string>;
  sgf: string;
}

/**
 * The `move` attribute counts along the main line, so the line on the board becomes that.
 * The game's result is then left out.
 */
function withCopy<T>(game: ReadonlyGame, read: (copy: ReadonlyGame) => T): T {
  return useOnce(readFile(game.toSgf()).games[0], (copy) => {
    commit(copy, (core) => {
      core.goToPlace(coreOf(game).place());
      if (!core.view(0, false, "").place.isOnMainLine) {
        core.setField("result", "");
        core.promote();
      }
    });
    return read(copy);
  });
}

function hasMoves(game: ReadonlyGame): boolean {
  return game.moveNumber > 0 || withCopy(game, (copy) => copy.redo());
}

function atCurrentMove(game: ReadonlyGame, mode: string): Tag {
  const attributes = { mode, move: String(game.moveNumber) };
  return { attributes, sgf: withCopy(game, (copy) => copy.toSgf()) };
}

function positionAlone(game: ReadonlyGame): string {
  return useOnce(adopt(coreOf(game).snapshot()), (position) => position.toSgf());
}

/** A board on a web page has no words for a goal, so the page takes them along. */
function embeddedPage(app: App, page: ReadonlyGame): string {
  return useOnce(inOwnLanguage(app, page), (copy) => {
    if (!coreOf(copy).question()) {
      commit(copy, (core) => core.setField("comment", usualQuestion(app, page)));
    }
    return forWebPage(copy.toSgf());
  });
}

export function tagFor(
  app: App,
  { game, games, screen, match }: GameDocument,
  kind: EmbedKind,
  isNumbered: boolean,
): Tag {
  if (kind === "live") {
    return { attributes: { live: watchAddress(match?.address ?? "") }, sgf: "" };
  }
  if (kind === "set") {
    const pages = screen === "teach" ? games : readPages(games);
    return {
      attributes: { mode: "problem" },
      sgf: pages.map((page) => embeddedPage(app, page)).join(""),
    };
  }
  if (kind === "problem") {
    const sgf = problemAt(game.toSgf(), coreOf(game).place());
    const worded = (page: ReadonlyGame): string =>
      coreOf(page).goal() ? embeddedPage(app, page) : sgf;
    return { attributes: { mode: kind }, sgf: useOnce(pagesIn(sgf)[0], worded) };
  }
  if (kind === "diagram") {
    return isNumbered
      ? atCurrentMove(game, kind)
      : { attributes: { mode: kind }, sgf: positionAlone(game) };
  }
  return hasMoves(game) ? atCurrentMove(game, "review") : { attributes: {}, sgf: game.toSgf() };
}

/** The moves that a problem's tag will take for its answer. */
export function answerOf({ sgf }: Tag): string[] {
  return useOnce(readFile(sgf).games[0], (game) =>
    solutionOf(coreOf(game)).map(({ point }) => moveName(point, game.size[1])),
  );
}

/** What HTML reads, what a page that is not in UTF-8 would garble, and line breaks, of which blogs make paragraphs. */
const UNSAFE_IN_HTML = /[&<>"]|[^ -~]/gu;
/** What Markdown, its typographers and the templates of site generators would take for their own. */
const UNSAFE_IN_MARKDOWN = /[\\`*_~${}|']|\]\(|--|\.\./g;

function reference(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

function escaped(text: string): string {
  return text.replace(UNSAFE_IN_HTML, reference);
}

function escapedRecord(sgf: string): string {
  const lastEscaped = (signs: string): string => signs.slice(0, -1) + reference(signs.slice(-1));
  return escaped(sgf).replace(UNSAFE_IN_MARKDOWN, lastEscaped);
}

/** Outside a value, a line break means nothing. */
function onOneLine(sgf: string): string {
  return sgf.replace(/(\[(?:[^\\\]]|\\[\s\S])*\])|\s+/g, "$1");
}

/** `folder` is the address of the embed files, ending in a slash. */
export function snippet({ attributes, sgf }: Tag, folder: string): string {
  const written = Object.entries(attributes).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  return [
    `<link rel="stylesheet" href="${escaped(folder)}placeholder.css">`,
    `<script type="module" src="${escaped(folder)}element.js"></script>`,
    // Markdown leaves alone a line that begins with a `div`.
    `<div><tengen-board${written.join("")}>${escapedRecord(onOneLine(sgf))}</tengen-board></div>`,
  ].join("\n");
}
