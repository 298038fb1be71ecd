// From a game to the HTML that shows it on another page.

import { adopt, coreOf, Game } from "../../api/game.ts";
import { readFile } from "../../api/records.ts";
import { useOnce } from "../use-once.ts";

export const KINDS = ["game", "diagram", "problem"] as const;
export type Kind = (typeof KINDS)[number];

/** A `<tengen-board>`, before it is written out. */
export interface Tag {
  attributes: Record<string, string>;
  sgf: string;
}

/** The `move` attribute counts along the main line, so the line on the board becomes that. */
function withCopy<T>(game: Game, read: (copy: Game) => T): T {
  return useOnce(readFile(game.toSgf()).games[0], (copy) => {
    coreOf(copy).goToPlace(coreOf(game).place());
    coreOf(copy).promote();
    return read(copy);
  });
}

function hasMoves(game: Game): boolean {
  return game.moveNumber > 0 || withCopy(game, (copy) => copy.redo());
}

function atCurrentMove(game: Game, mode: string): Tag {
  const attributes = { mode, move: String(game.moveNumber) };
  return { attributes, sgf: withCopy(game, (copy) => copy.toSgf()) };
}

function positionAlone(game: Game): string {
  return useOnce(adopt(coreOf(game).snapshot()), (position) => position.toSgf());
}

/** In a game, the question is the next move, or at the end of a line, the last. */
function nextMoveProblem(game: Game): string {
  return withCopy(game, (copy) => {
    if (!copy.redo() && copy.moveNumber === 0) {
      return positionAlone(copy);
    }
    const { lastMove } = coreOf(copy).view(0, false, "");
    copy.undo();
    const stones = (color: "black" | "white"): string[] =>
      copy.groups(color).flatMap((group) => group.stones);
    const setup = { black: stones("black"), white: stones("white"), turn: lastMove?.color };
    // Nothing but the stones is kept, since a comment or a mark could give the answer away.
    return useOnce(new Game({ size: copy.size, rules: copy.info.rules, setup }), (problem) => {
      coreOf(problem).click(lastMove?.point, "explore");
      return problem.toSgf();
    });
  });
}

/** A position that was set up is a problem as it stands, with every line played from it. */
function composedProblem(game: Game): string | undefined {
  return useOnce(adopt(coreOf(game).excerpt()), (excerpt) => {
    excerpt.goTo(0);
    const colors = new Set(excerpt.groups().map((group) => group.color));
    const isHandicap = game.info.handicap > 1 && !colors.has("white");
    return colors.size === 0 || isHandicap ? undefined : excerpt.toSgf();
  });
}

export function tagFor(game: Game, kind: Kind, isNumbered: boolean): Tag {
  if (kind === "problem") {
    return { attributes: { mode: kind }, sgf: composedProblem(game) ?? nextMoveProblem(game) };
  }
  if (kind === "diagram") {
    return isNumbered
      ? atCurrentMove(game, kind)
      : { attributes: { mode: kind }, sgf: positionAlone(game) };
  }
  return hasMoves(game) ? atCurrentMove(game, "review") : { attributes: {}, sgf: game.toSgf() };
}

export function lacksAnswer({ attributes, sgf }: Tag): boolean {
  const isUnanswered = (game: Game): boolean => coreOf(game).verdict() === "no-answer";
  return attributes.mode === "problem" && useOnce(readFile(sgf).games[0], isUnanswered);
}

/** Line breaks are escaped too, because blogs make paragraphs of them. */
function escaped(text: string): string {
  return text.replace(/[&<>"\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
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
    `<tengen-board${written.join("")}>${escaped(onOneLine(sgf))}</tengen-board>`,
  ].join("\n");
}
