import type { TengenError } from "../../api/errors.ts";
import type { Color, OutcomeView } from "../../generated/board.js";

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

const side = { black: "Black", white: "White" };
const stones = (count: number): string => counted(count, "stone");
const points = (count: number): string => counted(count, "point");
const liberties = (count: number): string => counted(count, "liberty", "liberties");

function result({ winner, by, margin }: OutcomeView): string {
  if (!winner) {
    return by === "void" ? "The game has no result." : "It is a tie.";
  }
  const how = {
    count: ` by ${points(margin)}`,
    resignation: " by resignation",
    time: " on time",
    forfeit: " by forfeit",
    other: "",
    void: "",
  };
  return `${side[winner]} wins${how[by]}.`;
}

export const en = {
  /** For the `lang` attribute. */
  tag: "en",
  /** What stands between two sentences. */
  space: " ",
  side,
  board: (width: number, height: number) => `Go board, ${width} by ${height}`,
  keys: "Arrow keys choose a point, and Enter plays there.",
  reviewKeys: "Arrow keys step through the game. With Shift they choose a point, and Enter plays.",
  loading: "Loading the board…",
  loadingEngine: "Loading the computer",
  engineFailed: "The computer could not be loaded. Check the connection, then try again.",
  browserTooOld: "This browser is too old for the computer, but two people can still play.",
  loadFailed: (reason: string) => `This board could not be shown: ${reason}`,
  /** Errors come from the core in English. */
  cause: (error: TengenError) => error.message,

  move: {
    start: (color: Color) => `${side[color]} to play: choose a point where two lines meet.`,
    youStart: (color: Color) => `You play ${side[color]}: choose a point where two lines meet.`,
    turn: (color: Color) => `${side[color]} to play.`,
    yourTurn: "Your turn.",
    thinking: "The computer is thinking…",
    youCaptured: (count: number) => `You captured ${stones(count)}.`,
    played: (color: Color, point: string) => `${side[color]} played ${point}.`,
    captured: (color: Color, point: string, count: number) =>
      `${side[color]} played ${point} and captured ${stones(count)}.`,
    suicide: (color: Color, point: string, count: number) =>
      `${side[color]} played ${point} and lost ${stones(count)} by suicide.`,
    atari: (count: number) => `Atari: ${stones(count)} can be captured next.`,
    ko: (point: string) => `Ko: ${point} cannot be retaken at once.`,
    passed: (color: Color) => `${side[color]} passed.`,
    secondPass: "Another pass ends the game.",
    freeStones: (count: number) => `Black places ${counted(count, "more handicap stone")}.`,
    captureGoal: (count: number) => `The first to capture ${stones(count)} wins.`,
    cycle: (move: number) =>
      `This is the position of move ${move} again. If neither side gives way, there is no result.`,
    onlyNeutral: "Only neutral points seem to be left: it may be time to pass.",
    onlyNeutralByArea: "Only neutral points seem to be left: fill them, then pass.",
    tapAgain: (point: string) => `Tap ${point} again to play there.`,
    numbered: (move: number) => `Move ${move}.`,
    variation: "This is a variation.",
    beginning: "The start of the game.",
    cutOff: "The file breaks off here.",
    illegal: "This recorded move breaks the rules.",
  },

  refusal: {
    occupied: (point: string) => `${point} is taken: a stone goes on an empty point.`,
    suicide: (point: string, count: number) =>
      count === 1
        ? `${point} is forbidden: the stone would have no liberty, and it captures nothing.`
        : `${point} is forbidden: these ${count} stones would have no liberty, and they capture nothing.`,
    ko: (point: string, stone: string) =>
      `${point} is forbidden by ko: ${stone} has just captured there. Play elsewhere first.`,
    superko: (point: string, move: number) =>
      `${point} is forbidden by superko: it would repeat ${
        move === 0 ? "the starting position" : `the board after move ${move}`
      }.`,
    gameOver: "The game is over.",
  },

  point: {
    empty: (point: string) => `${point}: empty.`,
    stone: (point: string, color: Color) => `${point}: ${side[color]}.`,
    group: (point: string, color: Color, size: number, free: number) =>
      `${point}: ${color} group of ${stones(size)} with ${liberties(free)}${free === 1 ? ", in atari" : ""}.`,
    territory: (color: Color, count: number) =>
      `${points(count)} for ${side[color]}: only ${color} stones touch ${count === 1 ? "it" : "them"}.`,
    withDead: "Dead stones are lifted first.",
    marked: (color: Color) => `The record marks this as ${side[color]}’s territory.`,
    shared: "This region touches both colours, so it counts for nobody.",
    untouched: "This region touches no stone, so it counts for nobody.",
    sekiEye: "No points here: the stones around have no two eyes, as in a seki.",
    falseEye: "No point here: it is a false eye, which would have to be filled.",
    gap: (color: Color) => `${side[color]}’s border is open here.`,
    markedDead: "Marked dead.",
    markedAlive: "Marked alive.",
    fate: {
      "two-eyes": "Alive: two eyes.",
      enclosed: "Dead: it cannot live inside a group with two eyes.",
      seki: "Alive in seki, by estimate: neither side can attack.",
      "likely-alive": "Alive, by estimate.",
      "likely-dead": "Dead, by estimate: it cannot make two eyes or escape.",
      unsure: "Unsure: play it out to see.",
    },
  },

  ending: {
    result,
    inStones: (count: number) => `In the Chinese way, that is ${stones(count)} (子).`,
    byCapture: (color: Color, count: number) =>
      `${side[color]} wins by capturing ${stones(count)}.`,
    youWon: "You won!",
    computerWon: "The computer won.",
    judging: "Looking for dead stones…",
    bothPassed: "Both passed.",
    lead: (color: Color | undefined, margin: number) =>
      color ? `As marked, ${side[color]} wins by ${points(margin)}.` : "As marked, it is a tie.",
    check: "Choose a group to mark it dead or alive, then accept the count.",
    adjust: "Choose a group to mark it dead or alive.",
    byHand: "Dead stones could not be found for you.",
    rough: "The network did not load, so the dead stones are a rougher guess.",
    inDoubt: "It is too early to say who wins.",
    gaps: (color: Color, names: string[]) =>
      `${side[color]}’s border is still open at ${names.join(", ")}.`,
    closeGaps: "The area there counts for nobody: resume play to close it.",
    premature: "Both passed, but most of the board belongs to nobody yet: resume play.",
    unsure: "Groups marked ? are unsure: play it out to see.",
    early: "There may still be points to win: you can resume play.",
    trial: "This is a trial board: these moves cost no points, and will be taken back.",
    trialGoal: "Try to capture or save the group in doubt.",
    estimating: "Estimating…",
    estimate: (color: Color | undefined, margin: number) =>
      color
        ? `Estimate: ${side[color]} leads by roughly ${points(margin)}.`
        : "Estimate: the game is even.",
  },

  hint: {
    move: (point: string) => `Hint: try ${point}.`,
    pass: "Hint: there is nothing more to gain, so pass.",
  },

  sum: {
    tap: "Tap a number to see its points on the board.",
    title: "The count",
    territory: "Territory",
    stones: "Stones on the board",
    prisoners: "Prisoners",
    dead: "Dead stones taken",
    passStones: "Pass stones",
    compensation: "For the handicap",
    komi: "Komi",
    total: "Total",
    countBy: "Count by",
    byTerritory: "Territory",
    byArea: "Area",
    recount: "For comparison only:",
  },

  players: {
    you: "You",
    prisoners: (count: number) => counted(count, "prisoner"),
    captured: (count: number, target: number) => `${count} of ${target} captured`,
    komi: (komi: number) => `komi ${komi}`,
    computer: "Computer",
    toPlay: "to play",
  },

  groups: {
    none: "No stones",
    more: (count: number) => `Show ${count} more`,
    entry: (size: number, free: number) => `${stones(size)}, ${liberties(free)}`,
  },

  overlays: {
    title: "Show on the board",
    groups: "The group you point at or tap",
    territory: "Territory",
    liberties: "Liberty counts",
    atari: "Groups in atari",
  },

  button: {
    more: "More",
    groups: "Groups",
    pass: "Pass",
    takeBack: "Undo",
    undo: "Undo",
    redo: "Redo",
    hint: "Hint",
    estimate: "Estimate",
    explain: "Explain",
    resign: "Resign",
    noResult: "End with no result",
    accept: "Accept",
    resume: "Resume play",
    playOut: "Play it out",
    leaveTrial: "Back to the count",
    count: "Count",
    closeCount: "Close the count",
    playAgain: "Play again",
    tryAgain: "Try again",
    solution: "Solution",
    first: "First move",
    previous: "Previous move",
    next: "Next move",
    last: "Last move",
    slider: "Move",
    comment: "Comment",
    noComment: "There is no comment here.",
    nextComment: "Jump to the next comment",
    nextFork: "Jump to the next variations",
    tree: "The tree of variations. Up and Down switch between them.",
    download: "Download",
    variation: (letter: string) => `Variation ${letter}`,
  },

  confirm: {
    resign: (color: Color) => `Resign for ${side[color]}? That ends the game.`,
    pass: (stones: number) =>
      `Black still has ${counted(stones, "handicap stone")} to place, and a pass gives that up.`,
    playOn: "Play on",
  },

  problem: {
    open: (color: Color) => `${side[color]} to play: find the best move.`,
    goOn: (color: Color) => `${side[color]} to play again.`,
    solved: "Right! The problem is solved.",
    failed: "Wrong: that does not work.",
    wrong: "Wrong.",
    notGiven: "That is not the answer given. Try again.",
    showing: "This is the solution.",
    noAnswer: "This problem has no recorded answer.",
    nothingToSolve: "This position is just to look at.",
  },

  collection: {
    round: (number: string) => `Round ${number}`,
    game: "Game",
    place: (number: number, count: number) => `${number} of ${count}`,
    previous: "Previous",
    next: "Next",
  },

  diagram: {
    at: (move: number, place: string) => `${move} at ${place}`,
    pass: (move: number) => `${move}: pass`,
    stones: (color: Color, names: string) => `${side[color]}: ${names}.`,
  },

  edit: {
    setUp: "Set up",
    play: "Play",
    tools: "Tools",
    next: "Plays next",
    backToSetup: "Back to the set-up",
    clear: "Clear",
    tool: {
      black: "Black stone",
      white: "White stone",
      erase: "Erase",
      triangle: "Triangle",
      square: "Square",
      circle: "Circle",
      cross: "Cross",
      letter: "Letter",
      number: "Number",
      arrow: "Arrow",
    },
    placeStones: (color: Color) => `Click or drag to place ${color} stones.`,
    erasing: "Click or drag to erase.",
    marking: "Choose a point to mark it, and again to clear it.",
    arrowStart: "Choose where the arrow starts.",
    arrowEnd: "Now choose where it points.",
    noLiberties: (point: string) =>
      `The group at ${point} has no liberties: in a game it would have been captured.`,
  },
};

export default en;

export type BoardMessages = typeof en;
