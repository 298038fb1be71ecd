import type { Color, Remark, RemarkCode, Tally } from "../../generated/exercise.js";
import { counted } from "./board.ts";

/** `point` is empty where there is none, or the move is a pass. */
export type Facts = Omit<Remark, "point"> & { point: string; pupil: Color };

export interface VerdictMessages {
  check: string;
  chosen(count: number): string;
  remarks: Record<RemarkCode, (facts: Facts) => string>;
}

const name = { black: "Black", white: "White" };
const rival = { black: "White", white: "Black" };
const liberties = (count: number): string => counted(count, "liberty", "liberties");

function sum(color: Color, { territory, dead, prisoners, komi, total }: Tally): string {
  const extras = [
    dead + prisoners > 0 && ` + ${counted(dead + prisoners, "prisoner")}`,
    komi > 0 && ` + ${komi} komi`,
  ].filter(Boolean);
  const result = extras.length > 0 ? `${extras.join("")} = ${total}` : "";
  return `${name[color]}: ${territory} territory${result}.`;
}

export const verdicts: VerdictMessages = {
  check: "Check",
  chosen: (count) => `(${count} chosen)`,
  remarks: {
    notThere: () => "The ringed points show where.",
    otherLiberties: ({ count, other }) => `There your stone has ${liberties(count)}, not ${other}.`,
    notAtari: ({ count, pupil }) =>
      `${rival[pupil]} still has ${liberties(count)}. Atari leaves just one.`,
    ownAtari: ({ point, pupil }) =>
      `Your own stone had one liberty, and ${rival[pupil]} takes it at ${point}.`,
    took: ({ count }) => `You captured ${counted(count, "stone")}.`,
    notTaken: () => "The marked group still has liberties.",
    libertyLeft: ({ point, pupil }) =>
      `${rival[pupil]} still has a liberty at ${point}, and stays on the board.`,
    ranOut: ({ point, count, pupil }) =>
      `${rival[pupil]}'s last liberty was ${point}. ${rival[pupil]} plays there, and now has ${liberties(count)}.`,
    apart: ({ point, pupil }) =>
      `The marked stones are still apart${point && `, and ${rival[pupil]} cuts them at ${point}`}.`,
    connects: ({ point, pupil }) =>
      `${rival[pupil]} ${point ? `plays ${point} and connects` : "cannot be cut"}.`,
    goOn: ({ point, pupil }) =>
      `Good. ${rival[pupil]} ${point ? `answers at ${point}` : "can only pass"}. Keep going until you capture.`,
    resists: ({ point, pupil }) => `Good. ${rival[pupil]} tries ${point}. Keep going.`,
    escaped: ({ count, pupil }) => `Watch: ${rival[pupil]} gets away, with ${liberties(count)}.`,
    lostRace: ({ pupil }) => `Watch: ${rival[pupil]} captures your stones first.`,
    allEscaped: ({ pupil }) => `Watch: ${rival[pupil]} keeps all the stones safe.`,
    lives: ({ point, count, pupil }) =>
      `${rival[pupil]} ${point && `plays ${point} and `}lives${count > 1 ? ", with two eyes" : ": you cannot capture it now"}.`,
    lost: ({ point, pupil }) => `${rival[pupil]} plays ${point} and captures you.`,
    lostSlowly: ({ point, pupil }) =>
      point
        ? `Watch: ${rival[pupil]} begins at ${point}, and captures your stones whatever you do.`
        : "Your stones have no room for two eyes now.",
    ko: () => "It leads to a ko.",
    stillOpen: ({ point, count, other, pupil }) =>
      `${point && `${rival[pupil]} pushes into the gap at ${point}. `}You surround ${counted(count, "point")}, not ${other}.`,
    filledOwn: ({ count, other }) =>
      `That fills your own territory. You had ${counted(other, "point")}, and now you have ${count}.`,
    gaveAway: ({ pupil }) =>
      `That stone is alone in ${rival[pupil]}'s territory. It cannot live, and gives ${rival[pupil]} a prisoner.`,

    notAsked: ({ point }) => `${point} is not one of the points.`,
    missedPoint: ({ point }) => `You missed ${point}.`,
    takenPoint: ({ point }) => `${point} holds a stone, and a liberty is always empty.`,
    notBeside: ({ point }) =>
      `${point} is not a liberty: no line leads straight to it from the group. Diagonals do not count.`,
    missedLiberty: ({ point }) =>
      `You missed ${point}: it is empty, and one step away along a line.`,
    notJoined: ({ point }) =>
      `${point} is not in the group. Only stones of one colour join, and only along the lines.`,
    missedStone: ({ point }) => `You missed ${point}: it is joined to the group along the lines.`,
    allowed: ({ point, count, other, pupil }) =>
      `${name[pupil]} may play at ${point}: it ${other > 0 ? `captures ${counted(other, "stone")}, and then ` : ""}has ${liberties(count)}.`,
    missedForbidden: ({ point, pupil }) =>
      `You missed ${point}: there ${name[pupil]} would have no liberty, and would capture nothing.`,
    missedKo: ({ point }) => `You missed ${point}: it would take the ko straight back.`,
    notTerritory: ({ point, side }) =>
      `${point} is not ${name[side]}'s territory. Only empty points that ${name[side]} alone surrounds count.`,
    missedTerritory: ({ point, side }) => `You missed ${point}: only ${name[side]} surrounds it.`,
    hasEyes: ({ point }) => `The group at ${point} is alive: it has two eyes.`,
    hasRoom: ({ point }) => `The group at ${point} is alive: its side has room for two eyes.`,
    inSeki: ({ point }) =>
      `The group at ${point} is alive in seki. Watch: whoever attacks it is captured.`,
    isDead: ({ point }) =>
      `You missed the ringed group at ${point}. It cannot make two eyes, and can be captured.`,

    number: ({ count }) => `The answer is ${count}.`,
    liberties: ({ count }) => `There ${count === 1 ? "is" : "are"} ${liberties(count)}.`,
    groups: ({ side, count }) => `${name[side]} has ${counted(count, "group")}.`,
    territory: ({ side, count }) => `${name[side]} surrounds ${counted(count, "point")}.`,
    sum: ({ side, tallies }) => sum(side, tallies[side]),
    lead({ tallies, count }) {
      const result =
        count === 0
          ? "It is a draw."
          : `${name[count > 0 ? "black" : "white"]} wins by ${Math.abs(count)}.`;
      return `${sum("black", tallies.black)} ${sum("white", tallies.white)} ${result}`;
    },
  },
};
