import type { Color } from "../../generated/board.js";
import type { FindingCode } from "../../generated/exercise.js";
import { en as board, counted } from "./board.ts";

const { side } = board;
const stones = (count: number): string => counted(count, "stone");
const points = (count: number): string => counted(count, "point");
const liberties = (count: number): string => counted(count, "liberty", "liberties");
const list = (names: string[]): string => names.join(", ");

/** A whole class is counted, and a few pupils are named. */
const pupils = (names: string[]): string =>
  names.length > 6 ? counted(names.length, "pupil") : list(names);
const whose = (name: string, line: number): string =>
  name ? `${name}’s hand-in` : `The hand-in in line ${line}`;

interface FindingFacts {
  line: string[];
  others: string[];
  pupil: Color;
}

const illegal =
  (cause: string) =>
  ({ line }: FindingFacts): string =>
    `The line ${line.join(" ")} can no longer be played: ${line.at(-1)} is ${cause}.`;

const findings: Record<FindingCode, (facts: FindingFacts) => string> = {
  noAnswer: () => "This problem has no answer yet, so pupils would see it as a position.",
  unmarked: ({ line }) =>
    `No move is marked right, so the first line would count: ${line.join(" ")}.`,
  wrongTurn: ({ pupil }) =>
    `${side[pupil]} is to play, but an answer starts with the other colour.`,
  occupied: illegal("occupied"),
  suicide: illegal("a suicide"),
  repeats: illegal("forbidden by the ko rule"),
  noStones: () => "Mark the stones that the goal is about with △.",
  noPoints: () => "Choose the points that pupils are to tap.",
  noNumber: () => "Give the right number.",
  refuted: ({ line, others }) =>
    `The answer ${line.join(" ")} does not work${others.length > 0 ? `: play goes on with ${others.join(" ")}` : ""}.`,
  onlyKo: ({ line }) =>
    `The answer ${line.join(" ")} only makes a ko, and another move needs none.`,
  unrelated: () =>
    "The answer leaves the stones marked △ alone. Choose the goal again, or mark other stones.",
  impossible: () => "No move reaches this goal.",
  noThreat: () => "Tengen sees no danger to these stones, so only the marked lines count as right.",
  alsoWorks: ({ others }) =>
    `${list(others)} ${others.length > 1 ? "work" : "works"} too, but would count as wrong until the goal is confirmed.`,
  alsoRight: ({ others }) => `Also right, by the goal: ${list(others)}.`,
  tooLarge: () => "This fight is too large for Tengen to check. The moves are all legal.",
  noGoal: () => "With no goal, only the marked lines count as right. The moves are all legal.",
};

export const teach = {
  present: "Present",
  stopPresenting: "Stop presenting",
  backToPage: "Back to the page",
  keepMoves: "Keep these moves",
  caption: "Caption",
  captionExample: "Add a caption…",
  writtenAnswer: "Answer in words, for the printed answers",
  writtenAnswerExample: "Such as “Four liberties.”",
  kind: { label: "This page is a", position: "Position", problem: "Problem" },
  crop: "Crop to the stones",
  numberMoves: "Number the moves",

  search: {
    title: "Show how it is counted",
    inBrief: "Count",
    pick: "Choose a stone to find its group and liberties, or an empty point to find its region.",
    subject: "What is counted",
    oneAtATime: "Group or region",
    countBoard: "Count the board",
    first: "First step",
    back: "Step back",
    play: "Play",
    pause: "Pause",
    forward: "Step forward",
    last: "Last step",
    speed: "Speed",
    speeds: { slow: "Slow", normal: "Normal", fast: "Fast" },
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
    prisoners: (color: Color) => `Captured by ${side[color]}`,
    countedBy: (rules: string) => `Rules: ${rules}.`,
    totals: (black: number, white: number) => `Black has ${black} and White has ${white}.`,
  },

  pages: {
    title: "All pages",
    setTitle: "Title of the set",
    numbered: (number: number) => `Page ${number}`,
    count: (count: number) => counted(count, "page"),
    add: "Add a page",
    emptyBoard: "An empty board:",
    otherSize: "Another size",
    width: "Width",
    height: "Height",
    copyThis: "A copy of this page",
    fromFile: "From a file",
    fromCourse: "From the course",
    fromPractice: "From the practice problems",
    fromReview: "To take a position from a game, choose “Teach from here” in Review.",
    topic: "Topic",
    kyu: (grade: number) => `about ${grade} kyu`,
    exercise: "exercise",
    explanation: "explanation",
    addLesson: "Add the whole lesson",
    wasHandedOut: (title: string) =>
      `“${title}” has been handed out. Pupils who have its link will not get a new page.`,
    startNewSet: "Start a new set",
    addToIt: "Add to that set",
    chooseAll: "Choose all",
    chooseNone: "Choose none",
    addChosen: (count: number) =>
      count > 0 ? `Add ${counted(count, "page")}` : "Choose some pages",
    takenAnswer: (number: number, moves: string) =>
      `Number ${number} marks no answer, so its first line was taken: ${moves}.`,
    moreTaken: (count: number) => `The same goes for ${count} more.`,
    earlier: (number: number) => `Move page ${number} earlier`,
    later: (number: number) => `Move page ${number} later`,
    copy: (number: number) => `Copy page ${number}`,
    remove: (number: number) => `Remove page ${number}`,
    otherSets: "Your other sets",
    newSet: "New set",
  },

  problem: {
    steps: {
      setUp: "Set up the position and choose who plays. Then play the answer.",
      play: "Play the answer on the board, with the replies.",
      mark: "When the answer is complete, mark its last move right.",
      tap: "Choose each point that pupils are to tap. Choose it again to take it out.",
    },
    playAnswer: "Play the answer",
    choosePoints: "Choose the points",
    playAnother: "Play another line",
    markRight: "Mark right",
    markedRight: "✓ Marked right",
    startHere: "Start the problem from this position instead",
    question: "Question",
    questionExample: "The question, such as “Capture two stones.”",
    remark: "What the pupil reads after this move…",
    tryIt: "Try as a pupil",
    backToEditing: "Back to editing",
    lines: "The lines of this page",
    right: "marked right",
    illegal: "illegal",
    prune: "Remove this move and all that follows it",
    nextMove: "Next move of the answer",
  },

  goal: {
    title: "Goal",
    names: {
      capture: "Capture",
      save: "Save",
      kill: "Kill",
      live: "Live",
      connect: "Connect",
      cut: "Cut",
      tap: "Tap points",
      count: "A number",
      none: "None",
    },
    suggested: {
      capture: (point: string) => `Is the goal to capture the stones at ${point}?`,
      save: (point: string) => `Is the goal to save the stones at ${point}?`,
      kill: (point: string) => `Is the goal to kill the group at ${point}?`,
      live: (point: string) => `Is the goal to make the group at ${point} live?`,
      connect: (point: string) => `Is the goal to connect the stones at ${point}?`,
      cut: (point: string) => `Is the goal to cut off the stones at ${point}?`,
    },
    notChosen: "Not chosen yet",
    ofItsOwn: "The page’s own",
    confirm: "Confirm",
    number: "The right number",
  },

  check: {
    running: "Checking the problem…",
    sound: "Tengen checked this problem and found no fault.",
    findings,
    needsLook: "Needs a look",
    stillRunning: (count: number) => `Checking the problems: ${count} to go…`,
    someFaults: "Some problems need a look before you hand them out.",
    unchecked: (numbers: number[]) =>
      `Too large to check, or with no goal: ${numbers.length > 1 ? "pages" : "page"} ${numbers.join(", ")}.`,
  },

  handOut: {
    title: "Hand out",
    anyway: "Hand out anyway",
    aboutLink: "The link holds the whole set. Pupils solve it, then hand in a code of their own.",
    tooLarge:
      "This set is too large for a code on a projector. Send the link, or save the file and give pupils that.",
    file: "Save as a file",
    withoutGoal: (count: number) =>
      `${counted(count, "problem has", "problems have")} no goal yet, so only the marked lines count as right.`,
    useGoals: "Use the suggested goals",
    print: "Print…",
    picture: "Picture",
    notForHome:
      "This link works only on this network, while Tengen runs. For homework, print the set, or save the file: any copy of Tengen opens it.",
  },

  picture: {
    title: "Picture of this page",
    kinds: { image: "Image", text: "Text diagram" },
    coordinates: "Coordinates",
    blackAndWhite: "Black and white",
    showAnswer: "Show the answer",
    png: "Download PNG",
    svg: "Download SVG",
    failed: "This browser could not make the PNG. Download the SVG instead.",
    copyText: "Copy the diagram",
  },

  print: {
    now: "Print",
    withAnswers: "With the answers, on a sheet of their own",
    usualTitle: "Go worksheet",
    name: "Name",
    answers: "Answers",
    alsoRight: (lines: string[]) => `Also right: ${lines.join("; ")}.`,
  },

  results: {
    title: "Results",
    empty: "Nobody has handed in yet. Open or scan each pupil’s link, or paste them here.",
    about: (count: number) =>
      `${counted(count, "pupil")} handed in. Choose a problem to see the wrong moves on the board.`,
    paste: "Paste hand-in links here, or a whole chat",
    scan: "Scan codes",
    openFiles: "Open files…",
    aboutScanning: "Hold each pupil’s code up to the camera, one after another.",
    noCamera:
      "The camera could not be used. Scan the codes with this device’s camera app, or paste the links.",
    added: (names: string[]) => `Added: ${pupils(names)}.`,
    updated: (names: string[]) => `Updated: ${pupils(names)}.`,
    known: (names: string[]) => `Here already: ${pupils(names)}.`,
    noneFound: "There was no hand-in in that.",
    ofOtherSet: (name: string, title: string) =>
      `${name}’s hand-in is for another set, “${title}”, and is in its results.`,
    ofDeletedSet: (name: string, title: string) =>
      `${name}’s hand-in is for another set, “${title}”, which was deleted. Put it back in My games to see its results.`,
    ofUnknownSet: (name: string) =>
      `${name}’s hand-in is for another set, which this browser does not have at this address. Paste the link into Results where you made the set, or open the set’s file here and choose “Edit in Teach”.`,
    damaged: (name: string, line: number) =>
      `${whose(name, line)} is cut off or damaged. Ask for it again.`,
    newer: (name: string, line: number) =>
      `${whose(name, line)} was made by a newer Tengen. Reload the page to update.`,
    moreTroubles: (count: number) => `And ${count} more.`,
    pupil: "Pupil",
    problem: (number: number) => `Problem ${number}`,
    wrongMoveOf: (number: number) => `First wrong move in ${number}`,
    aboutWrongMoves: "Under a sign is the first wrong answer. “3. C2” means that it was move 3.",
    aboutGaps:
      "An empty cell: the problem was added, or its stones changed, after that pupil got the set.",
    spreadsheet: "Spreadsheet",
    remove: (name: string) => `Remove ${name}`,
    removeAll: "Remove all",
    removed: (names: string[]) => `Removed: ${pupils(names)}.`,
    rightAtOnce: (count: number, total: number) => `${count} of ${total} were right at once.`,
    number: (typed: string) => `“${typed}”`,
    aboutCounts: "A number on the board says how many went wrong there.",
    noWrongMoves: "Nobody played a wrong move.",
  },
};

export type TeachMessages = typeof teach;
