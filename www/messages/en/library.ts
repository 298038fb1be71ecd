import { counted } from "./board.ts";

/** What a backup brought, counted by kind. */
type Restored = { trouble?: string } & Record<
  "added" | "updated" | "beside" | "sets" | "exercises" | "handIns" | "damaged" | "unsaved",
  number
>;

function notStored(count: number, trouble?: string): string {
  const cause =
    trouble === "full" ? "this browser’s storage is full" : "this browser did not store them";
  return `Left out, because ${cause}: ${counted(count, "item")}.`;
}

function restored(counts: Restored): string {
  const { added, updated, beside, sets, exercises, handIns, damaged } = counts;
  const news = [
    added + updated > 0 && counted(added + updated, "game"),
    sets > 0 && counted(sets, "set"),
    exercises > 0 && `progress in ${counted(exercises, "exercise")}`,
    handIns > 0 && counted(handIns, "hand-in"),
  ].filter(Boolean);
  const sentences = [
    news.length > 0 && `Restored: ${news.join(", ")}.`,
    beside > 0 && `Both versions are kept of ${counted(beside, "item")} that also changed here.`,
    counts.unsaved > 0 && notStored(counts.unsaved, counts.trouble),
    damaged > 0 && `Damaged, and left out: ${counted(damaged, "item")}.`,
  ];
  return sentences.filter(Boolean).join(" ") || "Everything in this backup was here already.";
}

export const library = {
  none: "Games that you play or open are kept here.",
  search: "Search by name, date, size or result",
  noneFound: "No game has all these words.",
  foundIn: (number: number, title: string, more: number) =>
    `Game ${number}${title && `: ${title}`}${more > 0 ? `, and ${more} more` : ""}`,
  more: (count: number) => `Show more (${count})`,
  remove: (title: string) => `Delete ${title}`,
  deleted: (title: string) => `Deleted: ${title}`,
  bin: (count: number, days: number) => `Deleted in the last ${days} days (${count})`,
  putBack: "Put back",
  notChanged: "That could not be changed, because this browser did not store it.",
  cannotRead:
    "This game could not be read. Restoring a backup, or opening its file again, mends it.",
  working: "Working…",
  keptForGood:
    "Your games are in this browser only. It has agreed to keep them, unless you clear its data.",
  mayBeCleared:
    "Your games are in this browser only, and it may clear them: Safari does after seven days without a visit. Keep a backup.",
  lostOnClosing: "What is not saved will be lost when this page closes. A backup includes it.",
  entry: {
    untitled: {
      play: "Two players",
      review: "Record",
      teach: "Untitled set",
      learn: "Set to solve",
    },
    computer: (level: number) => `Computer, level ${level}`,
    byLink: "Game by link",
    live: "Live game",
    invited: "Your friend has not come yet",
    theirLiveMove: "Their move",
    counting: "To be counted",
    cutOff: "Cut off",
    won: "You won.",
    lost: "You lost.",
    yourMove: "Your move",
    theirMove: "Their move, once you have sent the link",
    moves: (count: number) => counted(count, "move"),
    pages: (count: number) => counted(count, "page"),
    games: (count: number) => counted(count, "game"),
  },
  files: {
    added: ({ added, known, unsaved }: Record<"added" | "known" | "unsaved", number>) =>
      [
        added > 0 && `Added ${counted(added, "file")}.`,
        known > 0 && `Here already: ${counted(known, "file")}.`,
        unsaved > 0 && notStored(unsaved),
      ]
        .filter(Boolean)
        .join(" "),
    edited: "This record was in My games already, and opens with your changes.",
    badLesson: (fault: string) => fault,
    openOriginal: "Open the original",
  },
  backup: {
    make: "Download a backup",
    restore: "Restore a backup…",
    made: (missing: number) =>
      missing > 0
        ? `The backup is downloaded, without ${counted(missing, "game")} that could not be read.`
        : "The backup is downloaded. It holds your games, sets, progress and results.",
    tooMuch:
      "There is too much for one backup. Download the largest records as SGF, and delete them here.",
    partial: "The backup has only your latest work, because the browser did not give the rest.",
    failed: "The backup could not be made.",
    restored,
    faults: {
      "backup-damaged": "this backup is cut off or damaged.",
      "backup-newer": "this backup was made by a newer Tengen. Reload the page to update.",
      "backup-too-large": "a backup may have up to 250 MB.",
    },
  },
  link: {
    older: "That link is older than this game, so you see the game as it stands now.",
    openApart: "Open it as a record",
    contradicts:
      "This link changes something that was already answered, so your game stays as it is. Send the other player your link again.",
  },
};

export type LibraryMessages = typeof library;
