import type { Color } from "../../api/types.ts";
import { counted } from "./board.ts";

const side = { black: "Black", white: "White" };

export const why = {
  working: "Looking through the game…",
  tooLong: "This line has more than 1,000 moves, which is too long to explain.",
  variation: "This explains the variation that you were on, and not the game as it was played.",
  noMoves: "There is no move to explain yet.",
  clean: (color: Color) => `No move of ${side[color]}’s clearly cost points.`,
  cleanLoss: "The game was decided by things too small for Tengen to be sure of.",
  choose: (count: number, color: Color) =>
    count === 1
      ? `One move cost ${side[color]} clearly. Choose it to see why.`
      : `These ${count} moves cost ${side[color]} most. Choose one to see why.`,
  at: (move: number) => (move === 0 ? "At the start:" : `After move ${move}:`),
  lead: (color: Color | undefined, points: number) =>
    color ? `${side[color]} leads by about ${points}.` : "about even.",

  /** With no point it was a pass, and in Capture Go there is no loss in points. */
  played: (color: Color, point: string | undefined, loss: number | undefined) =>
    `${side[color]}’s ${point ?? "pass"} ${loss ? `cost about ${counted(loss, "point")}` : "was a mistake"}.`,
  better: (point: string | undefined) => (point ? `${point} was better.` : "A pass was better."),
  bigger: (point: string) => `The bigger move was ${point}.`,
  task: (color: Color) => `${side[color]} to play: find a better move.`,
  weighing: "Checking that move…",
  same: "That is the move of the game.",
  found: "Yes, that is the move!",
  asGood: (point: string | undefined) => `Yes, that is about as good as ${point ?? "a pass"}.`,
  costly: (loss: number | undefined) =>
    loss ? `That costs about ${counted(loss, "point")}.` : "That does not work.",
  answered: (color: Color, point: string) => `${side[color]} answers at ${point}.`,

  graph: "The lead through the game",
  whose: "Mistakes of",
  move: (move: number) => `Move ${move}`,
  cost: (loss: number) => `about ${counted(loss, "point")}`,
  cancel: "Cancel",
  showProof: "Show me",
  tryAgain: "Try again",
  showAnswer: "Show the answer",
  nextMistake: "Next mistake",
  save: "Add to the record",
  saved: "Added to the record, as comments and variations.",
  back: "Back to the game",
};

export type WhyMessages = typeof why;
