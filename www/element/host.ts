// All that Tengen's own app may use of the element. Biome refuses any other import from this folder.

export type { Board, Part } from "./board.ts";
export { paintScene } from "./canvas/paint.ts";
export { blankCanvas, centeredText } from "./canvas/pen.ts";
export { type Look, type Scene, type Spot, spots } from "./canvas/scene.ts";
export { paintEmptyBoard } from "./canvas/wood.ts";
export {
  causeSentence,
  costSentence,
  loadWords as loadReviewWords,
  nameOrPass,
  reviewWords,
} from "./causes.ts";
export { Controller, type Layer } from "./controller.ts";
export { estimate } from "./engine.ts";
export { extras } from "./extras.ts";
export { type Judge, judge, loadJudge } from "./judge.ts";
export { ARROW_STEPS, PAGING_STEPS, takeRecordKey } from "./keyboard.ts";
export { LinePlayer } from "./line-player.ts";
export { readAddress, watchAddress, writeAddress } from "./live/address.ts";
export { Announcer } from "./live/announcer.ts";
export { controllerAt } from "./live/controllers.ts";
export { every } from "./live/every.ts";
export type { MatchOptions } from "./live/follower.ts";
export { listen, lookAt, type Subscriber } from "./live/listener.ts";
export { prepareLive } from "./live/prepare.ts";
export { type Fault, isWorthRetrying, post, request, retryDelay } from "./live/requests.ts";
export { Room, type RoomState } from "./live/room.ts";
export { coreFrom, Table } from "./live/table.ts";
export type { Happening } from "./modes/attempt.ts";
export { EditController } from "./modes/edit.ts";
export { GameController } from "./modes/game.ts";
export { PlayController } from "./modes/play.ts";
export { ProblemController } from "./modes/problem.ts";
export { ReviewController } from "./modes/review.ts";
export { latestMove } from "./narration.ts";
export { PageBoard, type PageLook } from "./page.ts";
export { bar } from "./panel/bar.ts";
export { editHistory, stepButtons } from "./panel/buttons.ts";
export { players } from "./panel/players.ts";
export { type EditTool, TOOL_ICONS } from "./panel/tools.ts";
export { treeStyles, variationTree } from "./panel/tree.ts";
export type { GameReview, Shelf } from "./review/game-review.ts";
export { prepareTutor, Tutor } from "./review/index.ts";
export { Study } from "./review/study.ts";
export { BoardRoom, type Shown } from "./shared/board-room.ts";
export { enterBoard, showGuest } from "./shared/guest.ts";
export { Mirror } from "./shared/mirror.ts";
export { grouped, pointerMarks, sceneWith, sightOf, takeRecord } from "./shared/sight.ts";
export { allowTags } from "./tags.ts";
export type { TengenBoard } from "./tengen-board.ts";
export { delay, type Task, Work } from "./work.ts";
