import { counted } from "./board.ts";

type Tally = Record<"right" | "later" | "shown" | "skipped", number>;

export const sets = {
  untitled: "Untitled set",
  count: (number: number, total: number) => `${number} of ${total}`,
  allPages: "All pages",
  previousPage: "Previous page",
  nextPage: "Next page",
  next: "Next",
  finish: "Finish",
  more: "Show more",
  showAnswer: "Show answer",
  justLook: "Look at this position. You can try moves on it.",
  firstLineCounts: "This file marks no answer, so its first line counts as right.",
  outcomes: {
    right: "Right at once",
    later: "Right later",
    shown: "Shown",
    missed: "Not solved",
    skipped: "Skipped",
  },
  tally: ({ right, later, shown, skipped }: Tally) => {
    const parts = [
      `${right} right at once`,
      later && `${later} right later`,
      shown && `${shown} shown`,
      skipped && `${skipped} not solved yet`,
    ];
    return `Of ${counted(right + later + shown + skipped, "problem")}: ${parts.filter(Boolean).join(", ")}.`;
  },
  startAgain: "Start again",
  cleared: "The name and the results were cleared, for a new start.",
  openAsRecord: "Open in Review, with the answers",
  editInTeach: "Edit in Teach",
  tooManyPages: (most: number) =>
    `A set holds at most ${most} pages. Start another set, and choose some of the pages with Add a page.`,

  handIn: {
    title: "Hand in",
    name: "Your name",
    make: "Make my code",
    ready: (name: string) => `${name}’s hand-in`,
    howToSend: "Show this code to your teacher, or send them the link. Nothing has been sent yet.",
    isYours: "That link is your own hand-in. Send it to your teacher, who will see your results.",
    notForExams:
      "This is for feedback, not for exams: the answers are in the set, and anyone can type any name.",
  },
};

export type SetMessages = typeof sets;
