import type { Color, Score, Tally } from "../../api/types.ts";

const side = { black: "Black", white: "White" };

function some(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

function liberties(count: number): string {
  return some(count, "liberty", "liberties");
}

function sum(color: Color, { territory, dead, prisoners, komi, total }: Tally): string {
  const extras = [
    dead + prisoners > 0 && ` + ${some(dead + prisoners, "prisoner")}`,
    komi > 0 && ` + ${komi} komi`,
  ].filter(Boolean);
  const result = extras.length > 0 ? `${extras.join("")} = ${total}` : "";
  return `${side[color]}: ${territory} territory${result}.`;
}

export const learn = {
  title: "Learn to play Go",
  about: (lessons: number) =>
    `${lessons} short lessons, from your first stone to your first game. You learn by playing on the board.`,
  start: "Start the first lesson",
  continue: (title: string) => `Continue: ${title}`,
  solved: (count: number, total: number) => `${count} of ${some(total, "exercise")} solved.`,
  practice: "Practice and progress",
  lessons: "Lessons",
  sets: "Your problem sets",
  solvedInSet: (count: number) => `${count} solved`,
  noSuchLesson: "That lesson is not here. If it is your teacher's own, open its file first.",

  allLessons: "All lessons",
  step: (number: number, total: number) => `${number} of ${total}`,
  back: "Step back",
  skip: "Skip this step",
  next: "Next",
  nextLesson: (title: string) => `Next: ${title}`,
  finish: "Finish",
  firstGame: "Play your first game",
  watch: "Watch",
  replay: "Watch again",
  why: "Show why",
  hint: "Hint",
  hintAt: (move: string): string =>
    move === "pass" ? "Hint: you need not play at all." : `Hint: try the ringed point, ${move}.`,
  retry: "Try again",
  check: "Check",
  pass: "Pass",
  chosen: (count: number) => `(${count} chosen)`,
  right: "Right!",
  wrong: "Not quite.",

  /** The question of a tapping exercise, as a page of a set. */
  onPaper: {
    "tap-liberties": (): string => "Which points are liberties of the marked group?",
    "tap-group": (): string => "Which stones are in one group with the marked stone?",
    "tap-forbidden": (): string => "Which points are forbidden to Black?",
    "tap-territory": (color: Color) => `Which points are ${side[color]}’s territory?`,
    "tap-dead": (): string => "Which stones are dead?",
  },

  verdict: {
    notThere: "The ringed points show where.",
    otherLiberties: (count: number, wanted: number) =>
      `There your stone has ${liberties(count)}, not ${wanted}.`,
    notAtari: (count: number) => `White still has ${liberties(count)}. Atari leaves just one.`,
    ownAtari: (point: string) => `Your own stone had one liberty, and White takes it at ${point}.`,
    took: (count: number) => `You captured ${some(count, "stone")}.`,
    notTaken: "The marked stones still have liberties.",
    libertyLeft: (point: string) =>
      `White still has a liberty at ${point}, and stays on the board.`,
    ranOut: (point: string, count: number) =>
      `White's last liberty was ${point}. White plays there, and now has ${liberties(count)}.`,
    apart: (cut: string | undefined) =>
      `The marked stones are still apart${cut ? `, and White cuts them at ${cut}` : ""}.`,
    goOn: (reply: string) =>
      `Good. White ${reply === "pass" ? "can only pass" : `answers at ${reply}`}. Keep going until you capture.`,
    escaped: (count: number) => `Watch: White gets away, with ${liberties(count)}.`,
    allEscaped: "Watch: White keeps all the marked stones safe.",
    lives: (reply: string | undefined, eyes: number) =>
      `White ${reply ? `plays ${reply} and ` : ""}lives${eyes > 1 ? ", with two eyes" : ": you cannot capture it now"}.`,
    lost: (first: string, isLong: boolean): string =>
      isLong
        ? `Watch: White begins at ${first}, and captures your stones whatever you do.`
        : `White plays ${first} and captures you.`,
    stillOpen: (gap: string | undefined, count: number, wanted: number) =>
      `${gap ? `White pushes into the gap at ${gap}. ` : ""}You surround ${some(count, "point")}, not ${wanted}.`,
    filledOwn: (before: number, now: number) =>
      `That fills your own territory. You had ${some(before, "point")}, and now you have ${now}.`,
    gaveAway:
      "That stone is alone in White's territory. It cannot live, and gives White a prisoner.",
    tooHard: "This problem is too wide for Tengen to judge. It needs a smaller area.",
    noEngine: "Tengen could not load the part that judges this move. Check the connection.",

    takenPoint: (point: string) => `${point} holds a stone, and a liberty is always empty.`,
    notBeside: (point: string) =>
      `${point} is not a liberty: no line leads straight to it from the group. Diagonals do not count.`,
    missedLiberty: (point: string) =>
      `You missed ${point}: it is empty, and one step away along a line.`,
    notJoined: (point: string) =>
      `${point} is not in the group. Only stones of one colour join, and only along the lines.`,
    missedStone: (point: string) =>
      `You missed ${point}: it is joined to the group along the lines.`,
    allowed: (point: string, captured: number, count: number) =>
      `Black may play at ${point}: it ${captured > 0 ? `captures ${some(captured, "stone")}, and then ` : ""}has ${liberties(count)}.`,
    missedForbidden: (point: string) =>
      `You missed ${point}: there Black would have no liberty, and would capture nothing.`,
    missedKo: (point: string) => `You missed ${point}: it would take the ko straight back.`,
    notTerritory: (point: string, color: Color) =>
      `${point} is not ${side[color]}'s territory. Only empty points that ${side[color]} alone surrounds count.`,
    missedTerritory: (point: string, color: Color) =>
      `You missed ${point}: only ${side[color]} surrounds it.`,
    hasEyes: (point: string) => `The group at ${point} is alive: it has two eyes.`,
    hasRoom: (point: string) => `The group at ${point} is alive: its side has room for two eyes.`,
    inSeki: (point: string) =>
      `The group at ${point} is alive in seki. Watch: whoever attacks it is captured.`,
    isDead: (point: string) =>
      `You missed the ringed group at ${point}. It cannot make two eyes, and can be captured.`,

    liberties: (count: number) => `There ${count === 1 ? "is" : "are"} ${liberties(count)}.`,
    groups: (color: Color, count: number) => `${side[color]} has ${some(count, "group")}.`,
    territory: (color: Color, count: number) => `${side[color]} surrounds ${some(count, "point")}.`,
    sum,
    lead: ({ black, white, margin }: Score) => {
      const winner = side[margin > 0 ? "black" : "white"];
      const result = margin === 0 ? "It is a draw." : `${winner} wins by ${Math.abs(margin)}.`;
      return `${sum("black", black)} ${sum("white", white)} ${result}`;
    },
  },

  games: {
    title: "Capture Go and other games for two",
    capture: "Capture Go",
    aboutCapture: "Be the first to capture. You can play it after lesson 3.",
    target: (count: number) => `First to ${count}`,
    stones: "Stone counting",
    aboutStones: "Play until you both pass. Whoever has more stones on the board wins.",
    mostStones: "Most stones",
  },

  teachers: {
    title: "For teachers",
    about:
      "To give pupils your own positions and problems, make a set in Teach. Lesson files that you wrote earlier open here.",
    open: "Open a lesson file",
    own: "Your own lessons",
    remove: (title: string) => `Remove ${title}`,
    removed: (title: string) => `“${title}” was removed.`,
    cleared: "The progress was cleared.",
    reset: "Clear progress",
    aboutReset:
      "Lessons, practice, problem sets and the record against the computer will start afresh in this browser. Saved games stay.",
    confirmReset: "Start afresh",
    inStep: (step: number | undefined): string => (step ? `in step ${step}, ` : ""),
    faults: {
      "too-large": (_: string) => "it is too large for a lesson.",
      "not-json": (cause: string) => `it is not JSON (${cause}).`,
      field: (name: string) => `“${name}” is missing or wrong.`,
      unknown: (name: string) => `there is no field called “${name}”.`,
      board: (_: string) => "“board” needs up to 19 rows of equal length, made of . X O B W and *.",
      point: (name: string) => `${name} is not a point of the board.`,
      marks: (letter: string) => `this task needs its stones marked, all with ${letter}.`,
      breathless: (point: string) => `the group at ${point} has no liberties.`,
      refused: (cause: string) => `the rules refuse it (${cause}).`,
    },
  },
};

export type LearnMessages = typeof learn;
export type LessonFault = keyof LearnMessages["teachers"]["faults"];
