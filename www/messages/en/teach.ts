import type { Color } from "../../generated/board.js";
import { en as board, counted } from "./board.ts";

const { side } = board;
const stones = (count: number): string => counted(count, "stone");
const points = (count: number): string => counted(count, "point");
const liberties = (count: number): string => counted(count, "liberty", "liberties");
const list = (names: string[]): string => names.join(", ");

export const en = {
  newPosition: "New board",
  newPositionNote: "The position on the board stays in your recent games.",
  present: "Present",
  stopPresenting: "Stop presenting",
  clicker: "Page Down and Page Up step forward and back.",
  caption: "Add a caption or a question…",
  crop: "Crop to the stones",
  numberMoves: "Number the moves",

  search: {
    title: "Show how it is counted",
    pick: "Choose a stone to find its group and liberties, or an empty point to find its region.",
    subject: "What is counted",
    oneAtATime: "Group or region",
    countBoard: "Count the board",
    player: "Steps of the search",
    first: "First step",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    last: "Last step",
    speed: "Speed",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast" },
    lists: "Queue and visited points",
    queue: "Queue",
    visited: "Visited",
    liberties: "Liberties",
    touched: "Stones touched",
    none: "empty",
    soFar: "Territory so far",

    startGroup: (point: string, color: Color) =>
      `Start at ${point}. Which ${color} stones are joined to it along the lines?`,
    visitStone: (point: string, found: string[]) =>
      found.length > 0
        ? `${point} is joined to ${list(found)}.`
        : `${point} leads to no new stone.`,
    allStones: (count: number) => `The group has ${stones(count)}. Now for its liberties.`,
    liberty: (point: string, from: string, number: number) =>
      `${point} is empty and beside ${from}: liberty ${number}.`,
    libertyAgain: (point: string, from: string) =>
      `${point} is beside ${from} too, but a liberty counts only once.`,
    breathes: (size: number, free: number) =>
      `This group of ${stones(size)} has ${liberties(free)}${free === 1 ? ": it is in atari" : ""}.`,
    captured: (size: number) => `This group of ${stones(size)} has no liberty: it is captured.`,

    startRegion: (point: string) =>
      `Start at ${point}. Which empty points are joined to it, and which colours do they touch?`,
    filling: (count: number, colors: Color[]) =>
      `${points(count)} so far, touching ${colors.map((color) => side[color]).join(" and ") || "no stone"}.`,
    owned: (color: Color, count: number) =>
      `This region touches only ${color} stones: ${points(count)} for ${side[color]}.`,
    touchesOnly: (color: Color, count: number) =>
      `This region of ${points(count)} touches only ${color} stones.`,
    sekiEyes: (count: number) => `These rules do not count ${points(count)} in a seki.`,
    falseEyes: (count: number) =>
      `These rules do not count ${counted(count, "false eye")}, which would have to be filled.`,
    gets: (color: Color, count: number) => `${side[color]} gets ${points(count)}.`,

    noDead: "No stone is marked dead. Choose a group to mark it.",
    lifted: (count: number) =>
      `First lift ${counted(count, "dead stone")}. Choose a group to mark it dead or alive.`,
    thenRegions: "Then each empty region is filled in turn.",
    noRegions: "These rules give nothing for empty points.",
    totals: (black: number, white: number) => `Black has ${black} and White has ${white}.`,
  },

  problem: {
    title: "Make a problem",
    steps: [
      "Set up the position, and choose who plays.",
      "Play the answer, with the replies.",
      "Mark its last move right.",
      "Try it, then hand it out.",
    ],
    done: "done",
    playAnswer: "Play the answer",
    markRight: "Mark right",
    markedRight: "✓ Marked right",
    more: "For another answer, or a wrong move and its punishment, go back to the set-up and play it.",
    startHere: "Start the problem from this position",
    question: "The question, such as “Capture two stones.”",
    remark: "What the pupil reads after this move…",
    tryIt: "Try as a pupil",
    backToEditing: "Back to editing",
  },

  handOut: {
    title: "Hand out",
    ways: { link: "Link and QR", picture: "Picture", worksheet: "Worksheet" },
    opensAs: "Pupils get",
    position: "This position",
    problem: "The problem",
    aboutPosition: "Pupils see the position with its marks and caption, and can try moves on it.",
    aboutProblem:
      "Pupils play from the set-up. The board replies, and says whether they are right.",
    unmarked: "No move is marked right, so the first line that you played is the answer.",
    coordinates: "Coordinates",
    blackAndWhite: "Black and white",
    showAnswer: "Show the answer",
    png: "Download PNG",
    svg: "Download SVG",
    pictureFailed: "This browser could not make the PNG. Download the SVG instead.",
    text: "Text diagram",
    copyText: "Copy the diagram",
  },

  worksheet: {
    title: "Worksheet",
    about: "The set-up is the question. The moves played from it are the answer.",
    add: "Add to the worksheet",
    added: "Added.",
    holds: (count: number) => `The worksheet holds ${counted(count, "position")}.`,
    open: "Open the worksheet",
    back: "Back to the board",
    print: "Print",
    printNote: "Six positions fit on a page. The answers start on a page of their own.",
    empty: "The worksheet is empty. Set up a position, then choose Hand out and Worksheet.",
    heading: "Heading",
    usualHeading: "Go worksheet",
    name: "Name",
    answers: "Answers",
    question: "Question",
    answer: "Answer",
    numbered: (number: number) => `Position ${number}`,
    toPlay: (color: Color) => `${side[color]} to play.`,
    earlier: (number: number) => `Move position ${number} earlier`,
    later: (number: number) => `Move position ${number} later`,
    remove: (number: number) => `Remove position ${number}`,
    removeAll: "Remove all",
    putBack: "Undo the removal",
  },
};

export type TeachMessages = typeof en;
