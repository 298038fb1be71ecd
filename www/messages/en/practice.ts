import { counted } from "./board.ts";

interface Terms {
  board: string;
  level: number;
  handicap: number;
}

const board = (name: string): string => (name === "capture" ? "Capture Go" : `${name}×${name}`);

export const practice = {
  title: "Practice",
  today: "Today",
  startToday: "Today’s practice",
  continueToday: "Continue today’s practice",
  aboutToday:
    "About ten problems a day: new ones at your level, ones that you missed, and moves from your own games.",
  doneToday: (right: number, total: number) =>
    `That was today’s practice: ${right} of ${total} right at once. ${
      right < total ? "The others will come back, turned round." : "There are new ones tomorrow."
    }`,
  progress: "Your progress",
  themes: "Themes",
  aboutThemes: (mastered: number, total: number) =>
    `${mastered} of ${total} mastered. A theme is mastered when three quarters of its problems were right at once when you last met them.`,
  known: (count: number, total: number) => `${count} of ${total}`,
  mastered: "Mastered",
  example: (theme: string) => `Example: ${theme}`,
  nextMove: "Next move",
  watchAgain: "Watch again",
  ownGame: "From your game",
  grade: (kyu: number) => `Difficulty: about ${kyu} kyu, by estimate.`,
  willComeBack: "These moves will come back in your practice, from tomorrow.",

  ladder: {
    title: "Against the computer",
    about: "Each cell is your wins and losses against that level. Choose one to play it.",
    board,
    record: (name: string, level: number, wins: number, losses: number) =>
      `${board(name)}, level ${level}: won ${wins}, lost ${losses}`,
    terms: ({ board: name, level, handicap }: Terms) => {
      const stones = counted(Math.abs(handicap), "handicap stone");
      const extra = handicap === 0 ? "" : handicap > 0 ? ` with ${stones}` : `, giving ${stones}`;
      return `${board(name)} against level ${level}${extra}`;
    },
    play: (terms: string) => `Play ${terms}`,
    nextGame: "Next game",
    sameAgain: "Another game on these terms would be a fair one.",
    shouldBeEven: (terms: string) => `Next, ${terms} should give an even game.`,
    movingOn: (terms: string) => `You are ready to move on: ${terms}.`,
  },
};

export type PracticeMessages = typeof practice;
