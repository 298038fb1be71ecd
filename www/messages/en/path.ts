import { counted } from "./board.ts";

export const path = {
  /** `picture` is said once all of the stage's steps are done. */
  stages: {
    rules: { title: "The rules", picture: "Your stones have made a cat!" },
    capturing: { title: "Capturing", picture: "Your stones have made a fish!" },
    "first-game": { title: "A whole game", picture: "Your stones have made a panda!" },
    tactics: { title: "Traps", picture: "Your stones have made a crab!" },
    cutting: { title: "Cuts and races", picture: "Your stones have made a butterfly!" },
    life: { title: "Keeping groups alive", picture: "Your stones have made a rabbit!" },
    size: { title: "Big and small moves", picture: "Your stones have made a whale!" },
    opening: { title: "The opening", picture: "Your stones have made a ship!" },
    fighting: { title: "Harder fights", picture: "Your stones have made a rocket!" },
  },
  holds: (lessons: number, themes: number, games: number) =>
    [
      lessons > 0 && counted(lessons, "lesson"),
      counted(themes, "round of problems", "rounds of problems"),
      counted(games, "game"),
    ]
      .filter(Boolean)
      .join(", "),
  stepsDone: (done: number, total: number) => `${done} of ${total} steps done`,
  youKnowThis: "You know this",
  costsMost: (weakness: string, games: number, total: number) =>
    `${weakness} cost you points in ${games} of ${total} games`,

  kinds: { lesson: "Lesson", problems: "Problems", game: "Against the computer" },
  beat: (level: number, board: string, name: string) =>
    `Beat level ${level} ${board === "capture" ? "at" : "on"} ${name}`,
  known: (count: number, total: number) => `${count} of ${total} solved`,
  done: "Done",
  skipped: "Skipped",
  skip: "Skip",
  skipStage: "Skip all of these",

  nextStep: "Your next step",
  next: {
    lesson: (title: string) => `Next lesson: ${title}`,
    problems: (title: string) => `Next problems: ${title}`,
    game: (title: string) => `Next: ${title}`,
  },
  atEnd: "You have come to the end of the path. Any step can be taken again.",
  finished: {
    lesson: (title: string) => `Lesson done: ${title}`,
    problems: (title: string) => `Problems done: ${title}`,
    game: (title: string) => `You did it: ${title}`,
  },
  score: (right: number, total: number) => `${right} of ${total} right at once.`,
  anotherRound: "Another round?",
  lacking: (count: number) => `Solve ${count} more at the first try to finish this step.`,
  whatWillItBe: (steps: number) =>
    `What will the picture be? ${steps === 1 ? "One more step" : `${steps} more steps`} will finish it.`,
  again: "Lay the stones again",

  bar: {
    mistakes: "Mistakes",
    opponents: "Opponents",
    level: "Level",
    forTwo: "For two",
    teachers: "Teachers",
  },
};

export const level = {
  alreadyPlay: "I already play",
  takenForBeginner: "Your lessons and problems are still set for a beginner.",
  title: "Your level",
  about: (questions: number) =>
    `Try ${questions} problems, to find where you should start. They get harder as you solve them, so expect to miss a few.`,
  find: "Find my level",
  goOn: (number: number, total: number) => `Go on with problem ${number} of ${total}`,
  orChoose: "Or choose it yourself",
  option: (kyu: number, isFirst: boolean) => `${kyu} kyu${isFirst ? ": new to Go" : ""}`,
  keep: "Use this level",
  adapts: "The level then follows your answers. It chooses your problems, and is no official rank.",
  finding: "Finding your level",
  dontKnow: "I don’t know",
  seeLevel: "See my level",
  placed: (kyu: number) =>
    `Your problems start at about ${kyu} kyu. You can change that at any time, under Level.`,
};

export type PathMessages = typeof path;
export type LevelMessages = typeof level;
