// All that Tengen's own app may use of the element. Biome refuses any other import from this folder.

export type { Board, Part } from "./board.ts";
export { paintScene } from "./canvas/paint.ts";
export { blankCanvas, centeredText } from "./canvas/pen.ts";
export { type Look, type Scene, type Spot, spots } from "./canvas/scene.ts";
export { paintEmptyBoard } from "./canvas/wood.ts";
export { causeMarks, causeSentence, isMissedChance } from "./causes.ts";
export { Controller, type Layer } from "./controller.ts";
export { weighing } from "./engine.ts";
export { extras } from "./extras.ts";
export { type Judge, judge, loadJudge } from "./judge.ts";
export { ARROW_STEPS, PAGING_STEPS, takeRecordKey } from "./keyboard.ts";
export { LinePlayer, numbersOf } from "./line-player.ts";
export type { Happening } from "./modes/attempt.ts";
export { EditController } from "./modes/edit.ts";
export { GameController } from "./modes/game.ts";
export { PlayController } from "./modes/play.ts";
export { ProblemController } from "./modes/problem.ts";
export { ReviewController } from "./modes/review.ts";
export { latestMove } from "./narration.ts";
export { PageBoard, type PageLook } from "./page.ts";
export { editHistory, stepButtons } from "./panel/buttons.ts";
export { pointsNamedIn } from "./panel/comment.ts";
export { type EditTool, TOOL_ICONS } from "./panel/tools.ts";
export { allowTags } from "./tags.ts";
export type { TengenBoard } from "./tengen-board.ts";
export { delay, type Task, Work } from "./work.ts";
