import { counted } from "./board.ts";

const games = (count: number): string => counted(count, "game");

export const costs = {
  title: "What costs me most",
  invitation: "Bring in your games, and find out",
  weaknesses: {
    atari: { title: "Stones in atari", about: "Stones with one liberty were overlooked." },
    reading: {
      title: "Forced captures",
      about: "Stones could be caught by force, yours or the opponent’s.",
    },
    eyes: { title: "Life and death", about: "One move decided whether a group had two eyes." },
    cutting: {
      title: "Cutting and connecting",
      about: "Your stones were cut apart, or the opponent’s were let through.",
    },
    races: { title: "Capturing races", about: "A race for liberties went the wrong way." },
    "weak-groups": {
      title: "Weak groups",
      about: "A group needed help, or could be attacked, and the move did something else.",
    },
    "letting-go": {
      title: "Saving dead stones",
      about: "Moves were added to stones that die anyway.",
    },
    "needless-moves": {
      title: "Needless moves",
      about: "Moves were spent where all was settled already.",
    },
    "big-and-small": { title: "Small moves", about: "A larger area was at stake elsewhere." },
    invading: {
      title: "Invading and reducing",
      about: "The opponent’s area could have been made smaller.",
    },
    opening: { title: "The opening", about: "The first moves left larger places to the opponent." },
    borders: { title: "Open borders", about: "A gap let the opponent into your territory." },
  },
  cost: (points: number, count: number, total: number) =>
    `That cost you about ${points} points, in ${count} of ${games(total)}.`,
  trends: {
    shrinking: "↘ Shrinking: it has cost less in your later games.",
    growing: "↗ Growing: it has cost more in your later games.",
    unclear: "No clear change between your earlier and later games.",
    "too-few": "Too few games to tell whether it is shrinking.",
  },
  example: (loss: number) => `Lost ${counted(loss, "point")}`,
  toLesson: "Take the lesson",
  toProblems: "Solve problems",
  method: (count: number) =>
    `From your last ${games(count)}, with up to three mistakes in each. The points and the causes are estimates.`,
  tooFew: (count: number, needed: number) =>
    count === 0
      ? `Tengen adds up your mistakes by their cause, once it has reviewed ${needed} of your games.`
      : `${games(count)} reviewed. With ${needed - count} more, Tengen can look for a pattern.`,
  noPattern: (count: number) =>
    `No kind of mistake comes back in your last ${games(count)}. More games may show one.`,

  yourGames: "Your games",
  bringIn: "Bring in game files",
  fromServers:
    "Download your games from the server where you play, and choose all the files at once.",
  waiting: (count: number) => `${games(count)} not reviewed yet`,
  review: (count: number): string => (count === 1 ? "Review it" : "Review them"),
  reviewing: (number: number, total: number) => `Reviewing game ${number} of ${total}…`,
  goesOn: "You can go on using Tengen meanwhile.",
  stop: "Stop",
  willComeBack: "These moves will come back in your practice, from tomorrow.",

  thisIsMe: "This is me",
  whoAreYou: "Which player are you?",
  aboutNames: "Your names tell Tengen which side you played. They stay on this device.",
  iAm: (name: string) => `I am ${name}`,
  name: "Your name in game files",
  addName: "Add",
  notMyName: (name: string) => `Remove ${name}`,
  whichPlayer: "Is this your game, to practise from?",
  iWas: (color: string) => `I was ${color}`,
  neither: "No",
  notMe: "This is not me",
};

export type CostMessages = typeof costs;
