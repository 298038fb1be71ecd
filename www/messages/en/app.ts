import { counted } from "./board.ts";

export const en = {
  name: "Tengen",
  tagline: "the Go board that explains itself",
  places: { play: "Play", review: "Review", learn: "Learn", teach: "Teach" },
  navigation: "Places",
  /** The switch names the other language, in that language. */
  otherLanguage: "中文",
  menu: "Menu",
  close: "Close",
  newGame: "New game",
  open: "Open…",
  recent: "Recent games",
  download: "Download SGF",
  share: "Share",
  embed: "Embed",
  offlineCopy: "Download Tengen as one file, for use offline",
  sound: "Sound",
  theme: "Theme",
  themes: { system: "Auto", light: "Light", dark: "Dark" },

  invitation: "New to Go? Start with the first lesson.",
  playComputer: "Play the computer",
  playPerson: "Two players",
  level: "Level",
  levels: ["1 · Gentle", "2 · Easy", "3 · Medium", "4 · Hard", "5 · Best"],
  yourColor: "You play",
  handicap: "Handicap",
  handicapStones: (count: number) => (count === 0 ? "None" : counted(count, "stone")),

  notice: {
    "storage-full":
      "This browser’s storage is full, so this game is not being saved. Download it, or delete some recent games.",
    "storage-blocked":
      "This browser does not let Tengen save. You can play on, but download the game to keep it.",
    "storage-damaged":
      "Something that was saved here is damaged and could not be opened. It was left as it is.",
    "other-tab":
      "This game was changed in another tab. Both versions are kept in your recent games.",
    "link-cut-off": "This link is cut off or damaged. Ask for it again, and copy all of it.",
    "link-too-large": "This link unpacks to more than Tengen can open.",
    "link-newer": "This link was made by a newer Tengen. Reload the page to update.",
    "part-failed": "That part of Tengen did not load. Check the connection, then reload the page.",
  },
  cannotOpen: (name: string, cause: string) => `${name || "That"} could not be opened: ${cause}`,
};

export type AppMessages = typeof en;
