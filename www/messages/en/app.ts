import { counted } from "./board.ts";

export const app = {
  name: "Tengen",
  tagline: "the Go board that explains itself",
  screens: { play: "Play", review: "Review", learn: "Learn", teach: "Teach" },
  navigation: "Places",
  menu: "Menu",
  close: "Close",
  reload: "Reload",
  newGame: "New game",
  open: "Open…",
  myGames: "My games",
  undo: "Undo",
  download: "Download SGF",
  share: "Share",
  embed: "Embed",
  worksheet: "Worksheet",
  sound: "Sound",
  theme: "Theme",
  themes: { system: "Auto", light: "Light", dark: "Dark" },

  learnToPlay: "New to Go? Learn to play",
  keepLearning: "Learn and practise",
  yourPath: "Your path",
  playFriend: "Play a friend",
  playComputer: "Play the computer",
  playPerson: "Two players",
  level: "Level",
  levels: ["Gentle", "Easy", "Medium", "Steady", "Hard", "Tough", "Strong", "Best"],
  coach: "Ask “Are you sure?” after a blunder",
  whyLost: "Why did I lose?",
  explainGame: "Explain this game",
  wholeComment: "Show the whole comment",
  strongerNetwork: "A stronger computer…",
  yourColor: "You play",
  handicap: "Handicap",
  handicapStones: (count: number) => (count === 0 ? "None" : counted(count, "stone")),

  unsaved: {
    full: "This browser’s storage is full, so your latest work is not saved. Download it, or delete some games.",
    blocked:
      "This browser does not let Tengen save. You can play on, but download your work to keep it.",
    newer: "Your latest work is not saved, because it would overwrite what a newer Tengen saved.",
    sign: "Not saved",
    download: "Download…",
  },
  notice: {
    "storage-newer":
      "Something here was saved by a newer Tengen, and was left as it is. Reload the page to update.",
    "storage-silent":
      "Your saved games are out of reach, because this browser’s storage is not answering. You can play on. Reload the page to try again.",
    "storage-damaged":
      "Something that was saved here is damaged and could not be opened. It was left as it is.",
    "other-tab": "This game was changed in another tab. Both versions are kept in My games.",
    "caught-up": "This game went on in another tab. This is where it stands now.",
    "link-cut-off": "This link is cut off or damaged. Ask for it again, and copy all of it.",
    "link-too-large": "This link unpacks to more than Tengen can open.",
    "link-newer": "This link was made by a newer Tengen. Reload the page to update.",
    "network-lost":
      "The stronger network that you chose could not be used, so the built-in one plays. Choose it again in the menu.",
    "review-later": "Review opens when this game is over, since it is played with no hints.",
    "part-failed": "That part of Tengen did not load. Check the connection, then reload the page.",
  },
  cannotOpen: (name: string, cause: string) => `${name || "That"} could not be opened: ${cause}`,
};

export type AppMessages = typeof app;
