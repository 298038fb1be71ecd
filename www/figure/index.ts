// `tengen/figure`: a still diagram as SVG text, for pages that should run no script.

import * as check from "../api/check.ts";
import { failure } from "../api/errors.ts";
import { coreOf, type Game } from "../api/game.ts";
import { loadBoard } from "../api/load-board.ts";
import { nameOf } from "../api/points.ts";
import { loadFile } from "../api/records.ts";
import type { FileContent } from "../api/types.ts";
import { stoneList } from "../element/figure-words.ts";
import { expectedOf, numberedMoves } from "../element/settings.ts";
import { boardCatalogue } from "../messages/board.ts";
import { figureOf } from "./figure.ts";
import { BLACK_AND_WHITE, WOOD } from "./looks.ts";
import { figureSvg } from "./svg.ts";

/** Each means what the attribute of the same name means on `<tengen-board mode="diagram">`. */
export interface FigureOptions {
  /** Which game of a collection, from 1. */
  index?: number;
  /** The move to show. The default is the last of the main line. */
  move?: number;
  /** `none`, `last`, `all` (the default), or how many of the latest moves show their numbers. */
  numbers?: "none" | "last" | "all" | number;
  /** `auto` (the default), `none`, or two corners as in `A1:H6`. */
  crop?: string;
  coordinates?: boolean;
  /** Written under the board. */
  caption?: string;
  /** The language of the description for screen readers, and of notes such as "4 at 1". */
  lang?: string;
  /** Black and white, for print. */
  monochrome?: boolean;
}

function attribute(name: "numbers" | "crop", given: unknown): string {
  const value = String(given).trim().toLowerCase();
  const expected = expectedOf(name, value);
  if (expected) {
    throw check.badArgument(name, expected);
  }
  return value;
}

async function draw(game: Game, options: FigureOptions): Promise<string> {
  const { move, numbers = "all", crop = "auto", coordinates = true, monochrome = false } = options;
  const { caption = "", lang = "en" } = options;
  const language = boardCatalogue.pick([check.text(lang, "lang")]);
  await boardCatalogue.load(language);
  const messages = boardCatalogue.get(language);
  if (move !== undefined) {
    game.goTo(move);
  }
  const wanted = {
    numberedMoves: numberedMoves(attribute("numbers", numbers)),
    hasCoordinates: check.flag(coordinates, "coordinates"),
    crop: attribute("crop", crop),
    caption: check.text(caption, "caption"),
  };
  const drawn = figureOf(coreOf(game), wanted, messages);
  const view = coreOf(game).view(wanted.numberedMoves, true, "");
  const stones = stoneList(view, messages, (point) => nameOf(point, view.size.height));
  const description = [`${messages.board(...game.size)}.`, ...stones, ...drawn.notes].join(" ");
  return figureSvg(
    drawn,
    check.flag(monochrome, "monochrome") ? BLACK_AND_WHITE : WOOD,
    description,
  );
}

/** Draws a record in any format that `readGames` reads. It needs no `init()` and no DOM. */
export async function figure(record: FileContent, options?: FigureOptions): Promise<string> {
  const given = check.options(options, "options");
  await loadBoard();
  const { games } = await loadFile(record);
  try {
    const game = games[check.whole(given.index ?? 1, "index", 1, games.length) - 1] ?? games[0];
    const unplayable = game.warnings.find(({ code }) => code === "unplayable");
    if (unplayable) {
      throw failure("bad-argument", `that game cannot be shown: ${unplayable.detail}`);
    }
    return await draw(game, given);
  } finally {
    for (const game of games) {
      game.dispose();
    }
  }
}
