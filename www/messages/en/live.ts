import type { Phrase, Proposal } from "../../generated/live.js";

const FAULTS: Record<string, string> = {
  "no-room": "The server does not have this game. It may have been deleted after a long rest.",
  "no-seat": "This link does not fit a seat in the game. Ask for it again, and copy all of it.",
  "bad-address": "This link is cut off or damaged. Ask for it again, and copy all of it.",
  "bad-log": "This game needs a newer Tengen. Reload the page to update.",
  unreachable: "The server does not answer. Check the connection.",
  busy: "The server is too busy just now. Try again in a moment.",
};

export const live = {
  fault: (code: string) => FAULTS[code] ?? `The server has refused this (${code}).`,
  offline: "No connection. Trying again…",
  offlineWithUnsent: "No connection. What you did will be sent as soon as there is one.",
  sending: "Sending…",
  tooLate: "Your move came too late, and was not played.",
  full: "This game is as long as a game can be, and can only be ended.",

  here: "here",
  away: "away",
  youPlay: { black: "You play Black.", white: "You play White." },
  notJoined: "The other player has not come yet.",
  waitingFor: (name: string) => `Waiting for ${name}.`,
  left: (name: string) => `${name} seems to have left. You can wait, or end the game.`,
  watching: "You are watching.",
  lookingBack: (move: number, last: number) => `Move ${move} of ${last}.`,
  short: "Time is short!",
  clock: {
    periods: (count: number) => `${count} ${count === 1 ? "period" : "periods"}`,
    stones: (count: number) => `${count} ${count === 1 ? "move" : "moves"}`,
  },

  asks: {
    "take-back": (name) => `${name} asks to take back their last move.`,
    "no-result": (name) => `${name} offers to end the game with no result.`,
    rematch: (name) => `${name} would like a rematch.`,
  } satisfies Record<Proposal, (name: string) => string>,
  youAsked: (name: string) => `You have asked ${name}, and are waiting for the answer.`,
  refused: (name: string) => `${name} said no.`,
  takenBack: "The move was taken back.",
  agree: "Yes",
  decline: "No",

  counting: "The players are counting.",
  accepted: (name: string) => `${name} has accepted this count.`,
  youAccepted: (name: string) => `You have accepted. Waiting for ${name}.`,
  changedMarks: (name: string) => `${name} has changed the marks.`,
  resumed: (name: string) => `${name} has resumed play.`,
  judgeLater: "With no answer in three minutes, Tengen can finish the count.",
  mayJudge: "You can let Tengen choose the dead stones and finish the count.",
  judged: "Tengen chose the dead stones, since one player gave no answer.",
  settled: "The teacher settled the count.",
  estimated: "The teacher ended the game. The result is an estimate.",
  called: "The teacher ended the game.",
  abandon: "End this game with no result?",

  shared: {
    ended: "This board is no longer shared.",
    wrongLink: "This link does not fit the board. Ask for it again, and copy all of it.",
    following: "You are following this board.",
    moving: "Others see your moves.",
    back: "Back to the live board",
  },

  phrases: {
    hello: "Have a good game!",
    "nice-move": "Nice move!",
    oops: "Oops!",
    "one-moment": "One moment, please.",
    "must-go": "Sorry, I have to go.",
    thanks: "Thanks for the game!",
  } satisfies Record<Phrase, string>,
  said: (name: string, phrase: string) => `${name}: “${phrase}”`,

  say: "Say",
  lookBack: "Look back",
  backToGame: "Back to the game",
  claim: "Claim the win",
  judge: "Let Tengen count",
  rematch: "Rematch",
  toRematch: "Go to the rematch",
};

export type LiveMessages = typeof live;
