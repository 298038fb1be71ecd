import { counted } from "./board.ts";

export const learn = {
  title: "Learn to play Go",
  about: (lessons: number) =>
    `${lessons} short lessons, from your first stone to your first game. You learn by playing on the board.`,
  start: "Start the first lesson",
  continue: (title: string) => `Continue: ${title}`,
  solved: (count: number, total: number) => `${count} of ${counted(total, "exercise")} solved.`,
  practice: "Practice and progress",
  lessons: "Lessons",
  sets: "Your problem sets",
  solvedInSet: (count: number) => `${count} solved`,
  noSuchLesson: "That lesson is not here. If it is your teacher's own, open its file first.",

  allLessons: "All lessons",
  step: (number: number, total: number) => `${number} of ${total}`,
  back: "Step back",
  skip: "Skip this step",
  next: "Next",
  nextLesson: (title: string) => `Next: ${title}`,
  firstGame: "Play your first game",
  watch: "Watch",
  replay: "Watch again",
  why: "Show why",
  hintAt: (move: string): string =>
    move === "pass" ? "Hint: you need not play at all." : `Hint: try the ringed point, ${move}.`,
  retry: "Try again",
  right: "Right!",
  wrong: "Not quite.",

  games: {
    title: "Capture Go and other games for two",
    capture: "Capture Go",
    aboutCapture: "Be the first to capture. You can play it after lesson 3.",
    target: (count: number) => `First to ${count}`,
    stones: "Stone counting",
    aboutStones: "Play until you both pass. Whoever has more stones on the board wins.",
    mostStones: "Most stones",
  },

  teachers: {
    title: "For teachers",
    about:
      "To give pupils your own positions and problems, make a set in Teach. Lesson files that you wrote earlier open here.",
    open: "Open a lesson file",
    cleared: "The progress was cleared.",
    reset: "Clear progress",
    aboutReset:
      "Lessons, practice, problem sets and the record against the computer will start afresh in this browser. Saved games stay.",
    confirmReset: "Start afresh",
  },
};

export type LearnMessages = typeof learn;
