// The sentence for each moment of a search.

import { COLORS } from "../../../api/colors.ts";
import type { App } from "../../shell/app.ts";
import type { Award } from "./award.ts";
import { listsAt, type SearchMoment } from "./script.ts";

function groupSentence(app: App, moment: SearchMoment): string {
  const { board } = app;
  const say = app.words.teach.search;
  const { search, visited } = moment;
  const size = search.found.length;
  const liberties = listsAt(moment).border.length;
  const look = search.border[moment.border - 1];
  if (moment.kind === "done") {
    return search.isCaptured ? say.captured(size) : say.breathes(size, liberties);
  }
  if (look) {
    const [point, from] = [board.name(look.point), board.name(look.from)];
    return look.isAgain ? say.libertyAgain(point, from) : say.liberty(point, from, liberties);
  }
  const foundBefore = search.visits[visited - 2]?.found ?? 1;
  const fresh = search.found.slice(foundBefore, moment.found).map((point) => board.name(point));
  return board.join([
    say.visitStone(board.name(search.found[visited - 1] ?? search.start), fresh),
    visited === size && say.allStones(size),
  ]);
}

function regionSentence(app: App, moment: SearchMoment, award: Award): string {
  const { board } = app;
  const say = app.words.teach.search;
  const { found, border, owner } = moment.search;
  if (moment.kind !== "done") {
    const touched = border.slice(0, moment.border).map(({ color }) => color);
    const colors = COLORS.filter((color) => touched.includes(color));
    return say.filling(moment.visited, colors);
  }
  if (!owner) {
    return border.length > 0 ? board.messages.point.shared : board.messages.point.untouched;
  }
  const { territory, sekiEyes, falseEyes } = award;
  if (territory.length === found.length) {
    return say.owned(owner, found.length);
  }
  return board.join([
    say.touchesOnly(owner, found.length),
    sekiEyes.length && say.sekiEyes(sekiEyes.length),
    falseEyes.length && say.falseEyes(falseEyes.length),
    say.gets(owner, territory.length),
  ]);
}

export function searchSentence(app: App, moment: SearchMoment, award: Award): string {
  const say = app.words.teach.search;
  const { start, color } = moment.search;
  if (moment.kind === "start") {
    const name = app.board.name(start);
    return color ? say.startGroup(name, color) : say.startRegion(name);
  }
  return color ? groupSentence(app, moment) : regionSentence(app, moment, award);
}

export function liftSentence(app: App, hasRegions: boolean): string {
  const { board } = app;
  const { dead, needsMarks } = board.view;
  const say = app.words.teach.search;
  return board.join([
    needsMarks && board.messages.ending.byHand,
    dead.length > 0 ? say.lifted(dead.length) : say.noDead,
    hasRegions ? say.thenRegions : say.noRegions,
  ]);
}

export function resultSentence(app: App): string {
  const { board } = app;
  const { count } = board.view;
  const { ending } = board.messages;
  return board.join([
    count && app.words.teach.search.countedBy(app.words.records.rules[board.game.info.rules]),
    count && app.words.teach.search.totals(count.tallies.black.total, count.tallies.white.total),
    count && ending.result(count.outcome),
    count?.marginInStones && ending.inStones(count.marginInStones),
  ]);
}
