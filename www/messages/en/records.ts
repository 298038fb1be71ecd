import type { RulesName } from "../../api/types.ts";
import type { WarningCode } from "../../generated/board.js";
import { counted } from "./board.ts";

const rules: Record<RulesName, string> = {
  japanese: "Japanese",
  korean: "Korean",
  chinese: "Chinese",
  aga: "American (AGA)",
  "new-zealand": "New Zealand",
  "tromp-taylor": "Tromp-Taylor",
  surround: "Surrounded points",
  stones: "Stone counting",
  capture: "Capture Go",
};

const warning: Record<WarningCode | "illegal-move", (detail: string) => string> = {
  "guessed-encoding": (encoding) => `The text was read as ${encoding}, which is a guess.`,
  "damaged-text": (encoding) => `Some bytes are no characters in ${encoding}.`,
  "skipped-text": (line) => `Text that is no part of the game was left out, at line ${line}.`,
  "cut-off": (line) =>
    `This game is cut off at line ${line} of its file, so its last moves may be missing.`,
  "repaired-syntax": (line) => `A fault at line ${line} was repaired.`,
  "dropped-value": (value) => `${value} made no sense or stood twice, and was left out.`,
  "converted-value": (change) => `A value was converted: ${change}.`,
  "guessed-komi": (komi) => `The file gives no real komi, so ${komi} is assumed.`,
  "added-handicap": (stones) => `The ${stones} handicap stones were missing, and were added.`,
  "unknown-rules": (name) =>
    `The file names ${name ? `unknown rules (${name})` : "no rules"}, so it is counted as Japanese.`,
  unplayable: (reason) => `This game cannot be shown (${reason}). It is kept for saving.`,
  "uncounted-rule": (rule) =>
    rule === "button"
      ? "This game’s rules have a button, worth half a point, which Tengen does not count."
      : "This game’s rules have a group tax, of two points for each group, which Tengen does not count.",
  "skipped-file": (name) => `${name} gave no game, and was left out.`,
  "illegal-move": (moves) => `Moves that break the rules were played as recorded: ${moves}.`,
};

function listed(items: (string | number)[], more: number): string {
  return items.join(", ") + (more > 0 ? ` and ${more} more` : "");
}

const GET_SGF = "Where you played or saw the game, download it as an SGF file.";

export const records = {
  rules,
  warning,
  notes: {
    count: (count: number) => `${counted(count, "note")} on this file`,
    games: (numbers: number[], more: number) =>
      `${numbers.length > 1 ? "Games" : "Game"} ${listed(numbers, more)}`,
    cutOff: (games: string) => `Cut off in this file: ${games}.`,
    leftOut: (names: string[], more: number) =>
      `Could not be read, and left out: ${listed(names, more)}.`,
    unlisted: (count: number) => `And ${count} more. Choose a game to see its own.`,
    encoding: "Text encoding",
    openAgain: "If the text looks wrong, open the file again, and choose another encoding here.",
  },
  /** Each follows "… could not be opened:". */
  refusal: {
    found: {
      empty: "the file is empty. Download or save the game again.",
      picture: `it is a picture, which holds no moves. ${GET_SGF}`,
      document: `it is a document, not a game. ${GET_SGF}`,
      "web-page":
        "it is a web page, not a game. Go back to that page, and look for a button such as “Download SGF”.",
      "other-archive": "this archive is not a zip. Unpack it, and open the games inside.",
      "zip-without-games":
        "this zip holds no game. A game is a file whose name ends in .sgf, .gib, .ngf or .ugf.",
      "locked-zip":
        "this zip has a password, or is packed in a rare way. Unpack it, and open the games inside.",
      "damaged-zip": "this zip is cut off or damaged. Download it again.",
      other: `no game was found in it. ${GET_SGF}`,
    },
    notRead:
      "the browser could not read it. If it is a folder, choose the files inside it, or make a zip of it.",
    notLoaded: "a part of Tengen did not load. Check the connection, then try again.",
    tooLarge: (cause: string) => `${cause}. Open a smaller part of it at a time.`,
    otherGame: (cause: string) => `${cause}. Choose a game of Go on a board of up to 25×25.`,
    faulty: (cause: string) => `${cause}. Download or copy it again, with nothing left out.`,
  },
  newGame: {
    board: "Board",
    otherSize: "Other…",
    width: "Width",
    height: "Height",
    opponent: "Opponent",
    aboutTwo: "Take turns at this screen.",
    computer: "Computer",
    more: (name: string) => `Rules and komi: ${name}`,
    rules: "Rules",
    komi: "Komi",
    freeHandicap: "Black places the handicap stones freely",
    captureTarget: "Stones to capture",
    start: "Start",
    kept: "The game on the board stays in My games.",
    notKept:
      "Your latest work is not saved, and will be lost when this page closes. Download it first.",
    about: {
      japanese: "Surrounded points and prisoners count.",
      korean: "Surrounded points and prisoners count.",
      chinese: "Surrounded points and living stones count. No board may repeat.",
      aga: "Counted by area. Each pass gives up a stone, so territory gives the same result.",
      "new-zealand": "Counted by area. Suicide is allowed.",
      "tromp-taylor":
        "Counted by area, with no stone removed: capture dead stones before you pass.",
      surround: "Only empty points that touch one colour count.",
      stones: "Whoever has more stones on the board wins.",
      capture: "The first to capture enough stones wins.",
    } satisfies Record<RulesName, string>,
  },
  open: {
    title: "Open a game",
    choose: "Choose files",
    formats: "A game that you downloaded, such as an SGF file, or a zip of games.",
    paste: "Or paste a game, a diagram or a Tengen link",
    drop: "You can also drop or paste them anywhere on the page.",
    openText: "Open the text",
  },
  review: {
    game: "Game in this file",
    numbered: (number: number) => `Game ${number}`,
    promote: "Make main line",
    remove: "Delete from here",
    removed:
      "The rest of the game was deleted. The whole game is among the deleted ones in My games.",
    addComment: "Add a comment…",
    numbers: "Move numbers",
    numberings: { none: "None", last: "Last 5", all: "All" },
    unclear: {
      komi: "Not saved. Write a number, such as 6.5.",
      result: "Not saved. Write B+3.5, W+R or “Black wins”.",
      date: "Not saved. Write the year first, as in 2026-12-25.",
    },
    information: "Game information",
    edit: "Edit",
    bestMoves: "Show the best moves",
    addMistakes: "Add to the record",
    added: "The mistakes were added to the record, as comments and variations.",
    playOn: "Play on from here",
    teach: "Teach from here",
    fields: {
      black: "Black",
      blackRank: "Black’s rank",
      white: "White",
      whiteRank: "White’s rank",
      komi: "Komi",
      result: "Result",
      name: "Name",
      event: "Event",
      date: "Date",
      place: "Place",
      notes: "About the game",
    },
  },
};

export type RecordMessages = typeof records;
