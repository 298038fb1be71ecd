import { counted } from "./board.ts";

interface Terms {
  board: string;
  level: number;
  handicap: number;
}

const board = (name: string): string => (name === "capture" ? "Capture Go" : `${name}×${name}`);
const stones = (count: number): string => `with ${counted(count, "handicap stone")}`;

export const practice = {
  today: "Today",
  startToday: "Start",
  continueToday: "Continue",
  aboutToday: (problems: number, own: number) =>
    `${counted(problems, "problem")}${own > 0 ? `, and ${own} of your own mistakes` : ""}`,
  left: (done: number, total: number) => `${done} of ${total} done`,
  count: (number: number, total: number) => `${number} of ${total}`,
  todayIsDone: "Today is done",
  doneToday: (right: number, total: number) =>
    `${right} of ${total} right at once. ${
      right < total ? "The others will come back." : "There are new ones tomorrow."
    }`,
  example: (theme: string) => `Example: ${theme}`,
  tempting: "Not here.",
  best: "Here!",
  nextMove: "Next move",
  ownGame: "From your game",
  grade: (kyu: number) => `Difficulty: about ${kyu} kyu, by estimate.`,

  ladder: {
    title: "Against the computer",
    board,
    stones,
    record: (wins: number, losses: number) => `won ${wins}, lost ${losses}`,
    band: ({ weakest, strongest }: { weakest?: number; strongest?: number }) =>
      weakest && strongest
        ? `about ${weakest} to ${strongest} kyu`
        : `${weakest ?? strongest} kyu or ${weakest ? "stronger" : "weaker"}`,
    rank: (level: number, band: string) =>
      `On 19×19, level ${level} is ${band}, by a rough estimate.`,
    aboutRanks:
      "The ranks are rough. They compare the points that a level loses on each move with those that people lose.",
    /** `hadHandicap` tells of the game before. */
    terms: ({ board: name, level, handicap }: Terms, hadHandicap = false) => {
      const given = `, giving ${counted(-handicap, "handicap stone")}`;
      const none = hadHandicap ? " with no handicap" : "";
      const extra = handicap === 0 ? none : handicap > 0 ? ` ${stones(handicap)}` : given;
      return `${board(name)} against level ${level}${extra}`;
    },
    play: (terms: string) => `Play ${terms}`,
    nextGame: "Next game",
    sameAgain: "Another game on these terms would be a fair one.",
    shouldBeEven: (terms: string) => `Next, ${terms} should give an even game.`,
    movingOn: (terms: string) => `You are ready to move on: ${terms}.`,
    takes: (color: string) => `You would play ${color}.`,
    toPath: "Continue",
    endsStep: "This win finishes a step.",
  },
};

export type PracticeMessages = typeof practice;
