import { counted } from "./board.ts";

const NO_ANSWER = "The server does not answer. Check that it is running, and try again.";

const REFUSALS: Record<string, string> = {
  unreachable: NO_ANSWER,
  busy: "The server is too busy just now. Try again in a moment.",
  "name-taken": "Another pupil has that name. Add a letter, or merge the two.",
  "bad-name": "A name is one line of up to 40 characters.",
  "still-playing": "One of those pupils is still in a game. End it first.",
  "not-in-class": "That is no longer in the class.",
  "not-allowed": "Only the class’s teacher can do that.",
  "class-full": "A class has room for 100 pupils, 200 sets and 5,000 games. Make a new class.",
  "too-large": "That set is too large to give. Give it in parts.",
  "bad-order": "That does not fit. A game needs a pupil, and a handicap that fits its board.",
  "not-now": "That came too late: the lesson has moved on.",
  stale: "The players moved meanwhile. Pause everyone, and try again.",
  "no-estimate": "The estimate could not be made on this device, so a game is still open.",
};

const CLOSED: Record<string, string> = {
  unreachable: NO_ANSWER,
  "no-room":
    "This server does not have the class. It was deleted, or the server has another data folder.",
  "not-allowed": "This link does not open the class. Ask its teacher for a new one.",
};

/** The cause, and then what to do about it. */
const FINDINGS = {
  unanswered: [
    "The server is not running, or this computer has lost its connection to it.",
    "If it runs on this computer, start it again as you did before. The class is kept, and pupils’ screens come back by themselves.",
  ],
  noNetwork: [
    "This computer is on no network.",
    "Join the Wi-Fi that the pupils’ devices use. The QR code then changes by itself.",
  ],
  onlyHere: [
    "Tengen was started for this computer alone.",
    "Stop it with Ctrl+C, and start it again with “--host 0.0.0.0” at the end of the command, as in “tengen serve --host 0.0.0.0”. Your sets and this class stay.",
  ],
  knocking: ["Some pupils are at the door.", "Close this, and let them in."],
  doorShut: [
    "The door is closed, so only devices that the class knows get in.",
    "Close this, and choose “Open the door”.",
  ],
  someGetThrough: [
    "Some devices get through, so the network is in order.",
    "Check that the pupil’s device is on the same Wi-Fi as the others, and not on a guest network or mobile data.",
    "Have them scan the code that is on the screen now. Last week’s address may be out of date.",
    "A very old tablet shows a sentence that names the browsers that work.",
  ],
  nobodyGetsThrough: [
    "No other device has reached this computer yet.",
    "Check that this computer and the pupils’ devices are on the same Wi-Fi, and turn off any VPN.",
    "This computer’s firewall may be keeping them out. Allow “tengen” to accept incoming connections. On Windows, set the network to Private.",
    "Many school networks keep devices from each other. Put everyone on a phone’s hotspot, or ask whoever runs the network to turn off “client isolation”.",
  ],
  filtered: [
    "This computer reaches the server, and no pupil has yet.",
    "Check that a pupil’s device opens any other site.",
    "If it does, the school’s filter is probably blocking this one. Ask for its address to be allowed.",
  ],
};

export type CheckFinding = keyof typeof FINDINGS;

export const classes = {
  title: "Class",
  toClass: "To the class",
  cancel: "Cancel",
  loading: "One moment…",
  noServer:
    "A live class needs Tengen’s server, and this copy has none. Hand-outs and hand-in codes work without it.",
  refused: (code: string) => REFUSALS[code] ?? `The server has refused that (${code}).`,
  closed: (code: string) => CLOSED[code] ?? `The class cannot be opened (${code}).`,
  offline: (hasUnsent: boolean): string =>
    hasUnsent
      ? "No connection. What you did will be sent as soon as there is one."
      : "No connection. Trying again…",
  forget: "Forget this class",
  aboutForgetting:
    "This device loses its key to the class. If the class is only out of reach, you cannot open it again.",
  parts: { pupils: "Pupils", show: "Show", solve: "Solve", play: "Play", term: "Term" },
  joinWith: "Join with",
  here: "here",
  away: "away",
  nobodyHere: "No pupil is here and free just now.",
  asksForHelp: (name: string) => `${name} asks for help.`,
  helped: "Helped",
  helpedPupil: (name: string) => `I have helped ${name}`,
  players: { teacher: "Teacher", computer: "Computer", gone: "Former pupil" },
  results: {
    beat: (winner: string, loser: string, margin: number | undefined) =>
      `${winner} beat ${loser}${margin ? ` by ${margin}` : ""}`,
    tie: (black: string, white: string) => `${black} and ${white} tied`,
    none: (black: string, white: string) => `${black} and ${white}: no result`,
  },

  list: {
    first: "Teach a live class",
    yours: "Your classes",
    about:
      "Pupils join with a code and a first name. Then you can show them your board, give them problems, pair their games and follow their term.",
    name: "Name of a new class",
    make: "Make the class",
    privacy:
      "Nobody needs an account. The server keeps first names, work and games, until you delete them or stop using the class.",
    otherAddress: (host: string, usual: string) =>
      `Is a class or a set missing? Your browser keeps them by address, and this is ${host}. Start Tengen on the port that it had before, and open that address. The usual one is ${usual}.`,
    noKey:
      "This device has no key to that class. On the device that has it, choose “This class…”, then “My other device”.",
  },

  door: {
    qr: "QR code for joining the class",
    scanOrGo: "Scan the code, or go to",
    andType: "and type",
    onlyHere: "This address works on this computer only. “Pupils cannot get in?” says what to do.",
    isShut: "The door is closed",
    open: "Open the door",
    close: "Close the door",
    sendLink: "Send the link",
    aboutLink:
      "For an online lesson. While the door is open and you are here, this link shows the pupils’ names and lets new pupils in. Closing the door or removing a pupil changes it.",
    count: (here: number, all: number) =>
      all > 0 ? `${here} of ${counted(all, "pupil")} here` : "No pupils yet",
    withoutDevice: "A pupil with no device",
    add: "Add",
    waiting: (count: number) => `${count} at the door.`,
    isNew: "new",
    letIn: (count: number) => (count > 1 ? `Let all ${count} in` : "Let in"),
    turnAway: (name: string) => `Turn ${name} away`,
    isHereAlready: (name: string) => `Someone called ${name} is here already.`,
    same: (name: string) => `The same ${name}`,
    another: (name: string) => `Another ${name}`,
  },

  pupil: {
    name: "First name",
    rename: "Rename",
    step: "Step on the ladder",
    came: "Came today",
    sitsOut: "Is not paired today",
    sameAs: "Is the same pupil as",
    merge: "Merge",
    aboutMerging: (name: string, into: string) =>
      `${name}’s devices, work and games become ${into}’s, and the name ${name} goes. This cannot be undone.`,
    remove: (name: string) => `Remove ${name}`,
    aboutRemoving: (name: string) =>
      `${name}’s name, work and games are deleted from the server, and the QR code changes. Their opponents keep their own results. This cannot be undone.`,
  },

  settings: {
    title: "This class…",
    name: "Name of the class",
    device: "My other device",
    helper: "A helper",
    aboutKey: {
      device:
        "Open this link on your other device. It is the key to the class, so keep it somewhere safe too.",
      helper:
        "Whoever opens this link can teach the class with you. They cannot remove or merge pupils, or delete the class.",
    },
    keepItHidden: "Make sure that the projector is not showing this screen.",
    showLink: "Show the link",
    dismissHelper: "Withdraw the helper’s link",
    delete: "Delete the class",
    aboutDeleting: (name: string) =>
      `All of “${name}” is deleted from the server: every name, all work and every game. This cannot be undone.`,
    leave: "Back to my classes",
  },

  check: {
    title: "Pupils cannot get in?",
    why: "Why?",
    checking: "Checking…",
    findings: FINDINGS,
    otherNetworks: "This computer is on more than one network. The pupils may be on another.",
    tryAddress: (address: string) => `Use ${address}`,
    withoutNetwork:
      "If nothing helps, Teach still presents and prints, and hand-in codes need no server.",
  },

  show: {
    about:
      "Choose what to show. Pupils’ screens then follow your board wherever you go in Tengen, with your moves, marks and pointer.",
    yourSets: "Your sets",
    yourGames: "Your games",
    emptyBoard: "An empty board",
    game: (moves: number) => `A game of ${counted(moves, "move")}`,
    start: "Show the class",
    stop: "Stop showing",
    isOn: "Pupils are following the board.",
    sees: (name: string) => `${name} sees this board.`,
    isHeld: "The class does not see a problem’s answers. Choose Present to show it.",
    ask: "Ask everyone",
    answering: (count: number, here: number) => `${count} of ${here} have answered.`,
    reveal: "Show the answers",
    answered: (count: number) => `The numbers count ${counted(count, "answer")}.`,
    clear: "Clear the answers",
    handStones: "Hand over the stones",
    hasStones: (name: string) => `${name} has the stones.`,
    takeBack: "Take the stones back",
  },

  solve: {
    nothingYet: "Give a set, a lesson or a practice theme. The grid fills here as pupils work.",
    give: "Give a set",
    kinds: { own: "My sets", lesson: "Lessons", theme: "Practice" },
    which: "Which one",
    portion: "Problems, easiest first",
    everyone: "Everyone",
    some: "Some pupils",
    afterGames: "Pupils who are in a game get it when they have finished.",
    giveToAll: "Give to everyone",
    giveToSome: (count: number) => `Give to ${counted(count, "pupil")}`,
    progress: (done: number, all: number) => `${done} of ${all} have finished.`,
    stuck: "stuck",
    stuckAt: (name: string, page: number) => `${name} is stuck on ${page}.`,
    finished: "finished",
    aboutMistakes: "Choose a problem’s picture to put the class’s wrong moves on the projector.",
    aboutGaps: "An empty cell has not been tried. A framed one is where the pupil is now.",
    byCode: (name: string) => `${name} (code)`,
    credit: (name: string) => `Add to ${name}’s work`,
    earlier: "Sets that were given",
    isOpen: "The set stays open as homework until you close it.",
    isOpenHere:
      "The set stays open until you close it, but pupils cannot reach this computer from home. For homework, use “Hand out” in Teach.",
    isClosed: "The set is closed. Give it again to reopen it.",
    close: "Close the set",
  },

  play: {
    free: "Free to play",
    size: "Board size",
    start: (count: number) => (count > 1 ? `Start ${count} games` : "Start their game"),
    aboutPairs: "Choose a pair to change it.",
    handicap: (stones: number) =>
      ["An even game", "No komi"][stones] ?? `Black takes ${stones} stones`,
    justPlayed: "They have played today, and wait for others.",
    changePair: "Change the pair",
    handicapField: "Handicap",
    byLadder: "Colours and handicap by the ladder",
    keepPair: "Keep this pair",
    startNow: "Start it now",
    sitOut: (name: string) => `${name} sits out`,
    bringBack: (name: string) => `Bring ${name} back in`,
    toMove: (name: string, move: number) => `${name} to play move ${move}`,
    yourMove: "Your move.",
    counting: "Counting",
    disputed: "They disagree on the count.",
    isAway: (name: string) => `${name} is away`,
    pause: "Pause everyone",
    isPaused: "Everyone is paused.",
    carryOn: "Carry on",
    endAll: "End all games",
    endOne: "End by the estimate",
    aboutEnding:
      "The side that Tengen estimates to be ahead wins. A game of fewer than ten moves ends with no result.",
    settle: "Settle the count",
    settleSo: "Settle it like this",
    review: "Review with the class",
    wooden: "Enter a result",
    won: (name: string) => `${name} won`,
    tie: "A tie",
    finished: "Finished today",
    withdraw: "Delete the game",
    aboutWithdrawing: (result: string) =>
      `“${result}” is deleted, and both players go back to their earlier steps.`,
  },

  term: {
    empty: "The term fills as pupils come, solve and play.",
    about:
      "✓ is a week in which the pupil came. A win against another pupil is one step up the ladder, and a loss one step down. Choose a name for that pupil’s games.",
    kept: (days: number) =>
      `The server deletes the class once nothing has happened in it for ${counted(days, "day")}.`,
    weekOf: (monday: string) => `Week of ${monday}`,
    came: "came",
    absent: "did not come",
    solved: (count: number) => `${count} solved`,
    won: (wins: number, games: number) => `won ${wins} of ${games}`,
    step: (step: number) => `step ${step}`,
    columns: {
      stepNow: "Step now",
      came: "came",
      solved: "solved",
      games: "games",
      wins: "wins",
      step: "step",
    },
    gamesOf: (name: string) => `${name}’s games`,
    noGames: "None has finished yet.",
    export: "Export everything",
  },
};

export type ClassMessages = typeof classes;
