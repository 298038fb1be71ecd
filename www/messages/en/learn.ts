export const learn = {
  title: "Learn to play Go",
  about:
    "From your first stone to your first game, in short steps. You learn by playing on the board.",
  start: "Start the first lesson",
  sets: "Your problem sets",
  solvedInSet: (count: number) => `${count} solved`,
  noSuchLesson: "That lesson is not here. If it is your teacher's own, open its file first.",

  step: (number: number, total: number) => `${number} of ${total}`,
  back: "Step back",
  skip: "Skip this step",
  next: "Next",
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
    aboutCapture: "Be the first to capture. The first three lessons teach all that it needs.",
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
      "The path, the practice, the level, the names and the problem sets will start afresh in this browser. Saved games stay.",
    keep: "Keep the progress",
    confirmReset: "Start afresh",
  },
};

export type LearnMessages = typeof learn;
