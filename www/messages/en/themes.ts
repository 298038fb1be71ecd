import type { Color } from "../../api/types.ts";

const side = { black: "Black", white: "White" };
const rival = { black: "White", white: "Black" };
const marked = (count?: number): string => (count === 1 ? "the marked stone" : "the marked stones");

export const themes = {
  sets: {
    capture: {
      title: "Capture",
      about:
        "Stones come off the board when their last liberty is filled. Give atari from the side that leaves them no way out.",
    },
    escape: {
      title: "Escape",
      about:
        "Stones with few liberties are in danger. Save them by gaining liberties, or by capturing a stone that surrounds them.",
    },
    "double-atari": {
      title: "Double atari",
      about: "One move puts two groups in atari. Only one of them can be saved.",
    },
    ladder: {
      title: "Ladder",
      about:
        "Give atari again and again, so that the stones never get more than two liberties. Look along their path before you start.",
    },
    net: {
      title: "Net",
      about: "A net gives no atari. It stands a little way off, and blocks every way out.",
    },
    snapback: {
      title: "Snapback",
      about:
        "Give up one stone. The stones that capture it are left with one liberty, and you take them all.",
    },
    connect: {
      title: "Connect",
      about:
        "Stones that are joined share their liberties. Join weak stones to strong ones before they are cut off.",
    },
    cut: {
      title: "Cut",
      about:
        "Play where the other side's stones would join. Stones that are cut off must survive alone.",
    },
    race: {
      title: "Capturing race",
      about:
        "Two groups surround each other, and only one can survive. Count the liberties of both, and fill the outside ones first.",
    },
    "make-eyes": {
      title: "Making eyes",
      about:
        "A group with two separate eyes can never be captured. Divide its space in two, or first make the space larger.",
    },
    "kill-eyes": {
      title: "Killing eyes",
      about:
        "A group that is shut in dies unless it makes two eyes. Take the point that it needs, or make its space smaller from outside.",
    },
    "false-eyes": {
      title: "False eyes",
      about:
        "An eye is false if the stones round it can be put in atari, so that it has to be filled. Its diagonal points decide that.",
    },
    "dead-shapes": {
      title: "Dead shapes",
      about:
        "Some large spaces make only one eye if the attacker plays in the middle. Whoever takes that vital point decides the group's life.",
    },
    borders: {
      title: "Closing borders",
      about:
        "Territory counts only when your stones and the edge surround it completely. Find the gap before you pass.",
    },
    endgame: {
      title: "Last moves",
      about:
        "As the last open points are filled, stones lose liberties. Before you pass, look for weak spots in both walls.",
    },
    opening: {
      title: "The opening",
      about:
        "Corners come first, then the sides. Play on the third or fourth line, and do not crowd your own stones.",
    },
    "needless-moves": {
      title: "Needless moves",
      about:
        "Safe stones need no more help, and dead stones need not be captured. Such a move is almost a pass.",
    },
    "letting-go": {
      title: "Letting go",
      about:
        "Every stone that you add to dead stones is lost with them. Leave them, and play where something can still be gained.",
    },
    "weak-groups": {
      title: "Weak groups",
      about:
        "A group with no eyes and no friends nearby is weak. Help your own, or attack the opponent's, before you take a big point.",
    },
    "big-moves": {
      title: "Big moves",
      about:
        "For each move, ask what changes if the opponent plays there first. Choose the one where the most changes.",
    },
    corners: {
      title: "Life in the corner",
      about:
        "The corner gives a group two edges for free, but its stones run out of liberties fast. Read each move to the end.",
    },
    tesuji: {
      title: "Tesuji",
      about:
        "When the plain moves fail, look for a clever one: give up a stone, wedge between two, or play on the edge.",
    },
    reducing: {
      title: "Invading and reducing",
      about:
        "An area is not territory until it is closed. Go in, or press on its border, before the opponent closes it.",
    },
  },

  /** By a problem's `XQ`. `count` stones are marked. */
  questions: {
    capture: (solver: Color, count?: number) =>
      `${side[solver]} to play. Capture ${marked(count)}.`,
    "capture-one": (solver: Color) => `${side[solver]} to play. Capture one of the marked groups.`,
    save: (solver: Color, count?: number) => `${side[solver]} to play. Save ${marked(count)}.`,
    connect: (solver: Color, count?: number) =>
      `${side[solver]} to play. Connect ${marked(count)} to safety.`,
    cut: (solver: Color, count?: number) =>
      `${side[solver]} to play. Cut off ${marked(count)}, so that ${count === 1 ? "it dies" : "they die"}.`,
    race: (solver: Color, count?: number) =>
      `${side[solver]} to play. Win the race: capture ${marked(count)} first.`,
    live: (solver: Color) => `${side[solver]} to play. Make the marked group live.`,
    kill: (solver: Color) => `${side[solver]} to play. Kill the marked group.`,
    close: (solver: Color) =>
      `${side[solver]} to play. Close the border, and keep all of ${side[solver]}'s territory.`,
    defend: (solver: Color) =>
      `${side[solver]} to play. The game is nearly over. Fix ${side[solver]}'s weak spot.`,
    exploit: (solver: Color) =>
      `${side[solver]} to play. The game is nearly over. Use ${rival[solver]}'s weak spot to capture.`,
    choose: (solver: Color) => `${side[solver]} to play. Which move matters most?`,
    tap: (): string => "Choose the right points.",
    "tap-liberties": (): string => "Which points are liberties of the marked group?",
    "tap-group": (): string => "Which stones are in one group with the marked stone?",
    "tap-forbidden": (solver: Color) => `Which points are forbidden to ${side[solver]}?`,
    "tap-territory": (owner: Color) => `Which points are ${side[owner]}’s territory?`,
    "tap-dead": (): string => "Which stones are dead?",
    count: (): string => "How many?",
  },

  /** By the `XE` of a move in a worked example, where Black always solves. */
  remarks: {
    "last-liberty":
      "The marked stone has one liberty left. Black fills it, and the stone comes off.",
    extends:
      "The marked stones were in atari. Black adds a stone, and now they have three liberties.",
    "double-atari": "This one move puts both marked stones in atari.",
    "saves-one": "White can save only one of them.",
    "takes-other": "Black captures the other.",
    "starts-ladder": "Black gives atari, and drives the stone towards the edge.",
    "two-liberties": "White runs, but gets only two liberties.",
    "atari-again": "Black gives atari again, always in front of the running stones.",
    "reaches-edge": "White has reached the edge, and has nowhere left to run.",
    captures: "Black fills the last liberty, and captures them all.",
    net: "A ladder would run into White's other stone. So Black stands off, and covers both ways out.",
    pushes: "White pushes, but gains no liberty.",
    blocks: "Black blocks, and that is atari.",
    "throw-in": "Black gives atari with a stone that White can capture. It is bait.",
    "takes-bait": "White takes it, but now has just one liberty.",
    "snaps-back":
      "Black plays on the same point again, and captures three stones. That is no ko, since it takes more than one.",
    connects:
      "White was about to cut here. Now the stones are one group, with plenty of liberties.",
    cuts: "Black plays where White would connect. The marked stones are now alone, with two liberties.",
    runs: "White crawls towards its other stones, but is too slow.",
    "fills-liberty":
      "Each side has two liberties, so the first to move wins. Black fills one of White's, from the outside.",
    "fills-too": "White fills one of Black's. Both are in atari, but it is Black's turn.",
    "wins-race": "Black captures first, and so saves its own stones.",
    "two-eyes":
      "The middle point divides the space into two eyes. White may play in neither, so the group lives.",
    "one-eye":
      "White would make two eyes here. Black takes the point first, and leaves White just one.",
    "false-eye":
      "Black takes the eye's diagonal point. That puts one of the stones round the eye in atari.",
    "must-fill": "To save that stone, White has to fill the eye. It was false.",
    "vital-point":
      "These five points have one centre, which touches three of the others. Black takes it.",
    "tries-to-divide": "White tries to divide the space.",
    "stays-one-eye":
      "Black prevents that. White can capture these stones, but that makes only one eye.",
    closes:
      "White could have walked in through this gap. Now it is closed, and the whole left side is Black's.",
    defends:
      "White could have played here and captured stones. Black gives up one point to keep them.",
    shrinks:
      "The group has room for two eyes. Black first makes that room smaller, from the outside.",
    "holds-line": "White blocks, to keep what is left.",
    placement: "Now one point decides. Black takes it, and White has just one eye.",
    sacrifice: "Black gives up a stone, on the point where White would connect.",
    "loses-liberty": "White captures it, but that fills one of White's own liberties.",
    "cannot-connect":
      "Now Black gives atari. If White connects, all the stones are still in atari.",

    // Of a choice on a whole board. It may be turned and its colours swapped, so these name neither.
    strengthens: "The marked stones were weak. You help them before the opponent can attack.",
    "leaves-weak":
      "Something else was more urgent. The opponent attacks first, and the marked stones are in trouble.",
    attacks: "The marked stones are weak. You attack them before they can get safe.",
    "lets-settle":
      "This misses a chance to attack. The opponent plays first, and the marked stones are much safer.",
    reduces: "The opponent was building an area here. You get there first, and make it smaller.",
    "lets-enclose": "This gains less. The opponent plays first, and keeps more of that area.",
    encloses: "You guard this area before the opponent can come in.",
    "lets-in": "This gains less. The opponent comes into an area that could have been yours.",
    biggest: "Of the three places, this is where it matters most who plays first.",
    smaller: "This gains less. The opponent plays first where it mattered more.",
    "lets-go":
      "The marked stones are as good as dead, so you leave them and play where it matters more.",
    "needs-nothing":
      "The marked group needs no move now, so you are free to play where it matters more.",
    "adds-to-dead":
      "The marked stones are as good as dead, and this does not save them. The opponent plays first where it mattered.",
    "already-safe":
      "The marked group was safe without this move. The opponent plays first where it mattered.",
    "already-dead":
      "The marked group was as good as dead without this move. The opponent plays first where it mattered.",
    "empty-corner":
      "This corner was still empty. With two edges to help, it is the easiest place to make territory.",
    "contests-corner":
      "The opponent has just one stone in this corner. You get there before it has two.",
    "guards-corner":
      "One stone does not hold a corner. You add a second before the opponent comes.",
    "wide-side": "Every corner has stones, so the sides come next. This one still has room.",
    "too-low":
      "So early, a stone this close to the edge gains too little. The opponent takes a bigger point.",
    "too-slow":
      "This stays close to a stone that you already have, and gains little new ground. The opponent takes a bigger point.",
    "too-central":
      "The centre has no edge to help you make territory. The opponent takes a bigger point.",
  },
};

export type ThemeMessages = typeof themes;
