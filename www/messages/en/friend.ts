import type { TimeControl } from "../../generated/live.js";

function span(seconds: number): string {
  return seconds > 0 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;
}

function clock(control: TimeControl): string {
  const main = `${span(control.main)} each`;
  switch (control.kind) {
    case "absolute":
      return `${main}.`;
    case "fischer":
      return `${main}, and ${span(control.increment)} a move.`;
    case "byoyomi":
      return `${main}, then ${control.periods} × ${span(control.period)}.`;
    case "canadian":
      return `${main}, then ${span(control.period)} for every ${control.stones} moves.`;
  }
}

export const friend = {
  opponent: "A friend",
  needsServer:
    "Live play needs a Tengen server, and this copy has none. With “A friend”, you send a link after each move instead.",
  linkEachMove: "Use no server: send a link after each move",
  byChance: "By chance",
  name: "Your name (optional)",
  giveName: "Use it",
  hints: "Both may use hints and estimates",
  clock: "Clock",
  clocks: {
    none: "No clock",
    quick: "Quick: 3 min, and 5 s a move",
    steady: "Steady: 10 min, and 10 s a move",
    long: "Long: 30 min, then 5 × 30 s",
    absolute: "Absolute time…",
    fischer: "Fischer time…",
    byoyomi: "Byo-yomi…",
    canadian: "Canadian time…",
  },
  clockFields: {
    main: "Minutes each",
    increment: "Seconds added a move",
    period: "Seconds in a period",
    periods: "Periods",
    stones: "Moves in a period",
  },
  badClock:
    "This clock cannot run. Its times go from a second to 30 days, and its counts from 1 to 100.",
  getLink: "Get the link",
  making: "Making the game…",

  terms: { rules: (name: string) => `Rules: ${name}.`, clock, hints: "Hints are on." },
  absence: {
    clockRuns: (name: string) => `Your clock is running in the game with ${name}.`,
    joined: (name: string) => `${name} has joined your game.`,
    waits: (name: string) => `${name} is waiting for you in your live game.`,
    over: (name: string) => `Your game with ${name} is over.`,
    rematch: (name: string) => `Your rematch with ${name} has begun.`,
  },
  arrival: {
    ownInvitation: "That link is your own invitation, which is for your friend to open.",
    ownGame: "You are one of the players of this game.",
    toOwnSeat: "Go to my seat",
    taken: "Someone has taken this seat already, so you are watching.",
    itIsMine: "That was me",
  },

  invite: "Invite your friend",
  moveSeat: "Go on with another device",
  shareRecord: "Share the record with my notes instead",
  keepAsRecord: "Keep it as a record",
  review: "Review the game",
  cannotOpen:
    "This is the link of a live game, which needs a Tengen server. This copy of Tengen has none.",
  toBoard: "Go to the board",
  links: {
    invite: {
      title: "Invite your friend",
      about: "Send this link, or show the code. The first to open it plays against you.",
    },
    watch: {
      title: "Let others watch",
      about: "Whoever opens this link can watch, and cannot move.",
    },
    seat: {
      title: "Go on with another device",
      about:
        "Open this link on your other device. Keep it to yourself: whoever has it can move for you.",
    },
    play: {
      title: "Share",
      about:
        "Send this link to the other player. They move and send a new link back, and opening that brings their move into this game.",
    },
  },

  byLink: {
    youPlay: { black: "You play Black, by link.", white: "You play White, by link." },
    iPlay: { black: "I play Black", white: "I play White" },
    send: "Choose Share, and send this link to the other player.",
    awaitReply: "Once you have sent the link, wait for the one that comes back, and open it.",
    sendEnding: "Share shows the other player how the game ended.",
    playBoth: "Play both colours in a copy",
  },
};

export type FriendMessages = typeof friend;
