import type { Cause, Color, Part } from "../../generated/engine.js";
import { counted } from "./board.ts";

/** What a sentence about a mistake speaks of. `color` made it, and `count` stones are marked. */
export interface Facts {
  count: number;
  color: Color;
  opponent: Color;
  better: string;
  /** The cutting point, the way into an area, or the move that needed no answer. It may be empty. */
  key: string;
  part: Part;
}

const side = { black: "Black", white: "White" };
const points = (count: number): string => counted(count, "point");
const these = (count: number): string => (count === 1 ? "this stone" : `these ${count} stones`);
const These = (count: number): string => (count === 1 ? "This stone" : `These ${count} stones`);
const them = (count: number): string => (count === 1 ? "it" : "them");
const are = (count: number): string => (count === 1 ? "is" : "are");
const were = (count: number): string => (count === 1 ? "was" : "were");
const die = (count: number): string => (count === 1 ? "dies" : "die");

const where: Record<Part, string> = {
  "upper-left": "in the upper left",
  top: "at the top",
  "upper-right": "in the upper right",
  left: "on the left",
  center: "in the centre",
  right: "on the right",
  "lower-left": "in the lower left",
  bottom: "at the bottom",
  "lower-right": "in the lower right",
};

const unanswered = ({ key, opponent }: Facts): string =>
  key && `${side[opponent]}’s ${key} needed no answer. `;

const why: Record<Cause, (facts: Facts) => string> = {
  atari: ({ count, opponent }) =>
    `${These(count)} ${are(count)} in atari, and ${side[opponent]} can take ${them(count)}.`,
  captured: ({ count, opponent }) =>
    `${These(count)} ${were(count)} in atari, and ${side[opponent]} took ${them(count)}.`,
  "self-atari": ({ count, opponent }) =>
    `The move leaves ${these(count)} one liberty, and ${side[opponent]} can take ${them(count)}.`,
  "double-atari": ({ key, opponent }) =>
    `${side[opponent]} can play a double atari at ${key}, and only one side can be saved.`,
  "caught-in-ladder": ({ count }) =>
    `${These(count)} ${are(count)} caught in a ladder, so running only loses more.`,
  "broken-ladder": () => "This ladder does not work: the stones get away.",
  trapped: ({ count, opponent }) => `${side[opponent]} can capture ${these(count)} by force.`,
  "one-eye": ({ opponent }) => `${side[opponent]} can leave this group room for one eye only.`,
  "fills-eye": ({ color }) =>
    `The move fills ${side[color]}’s own eye, and this group can no longer make two.`,
  "missed-capture": ({ count, better }) => `${better} wins ${these(count)}.`,
  "missed-kill": ({ better }) => `${better} leaves this group room for one eye only.`,
  "open-border": ({ opponent }) => `This border is still open, and ${side[opponent]} can come in.`,
  "own-territory": ({ color }) => `The move fills ${side[color]}’s own territory.`,

  "cut-off": ({ count, key, opponent }) =>
    `${side[opponent]} can probably cut off ${these(count)} at ${key}.`,
  "missed-connection": ({ count, better }) =>
    `${better} connects ${these(count)}, which can otherwise probably be cut off.`,
  "lost-race": ({ count }) => `${These(count)} probably lose the race to capture.`,
  dies: ({ count }) => `${These(count)} probably ${die(count)}.`,
  "left-weak": ({ count, opponent }) =>
    `${These(count)} ${are(count)} left weak, and ${side[opponent]} can probably attack ${them(count)}.`,
  "missed-cut": ({ count, better }) => `${better} probably cuts off ${these(count)}.`,
  "let-live": ({ count, better }) => `${better} probably kills ${these(count)}.`,
  "missed-attack": ({ count, better }) => `${better} probably puts ${these(count)} in danger.`,
  hopeless: ({ count }) =>
    count === 1
      ? "This stone probably cannot live here."
      : "The move adds to stones that probably die anyway.",
  "already-safe": (facts) =>
    `${unanswered(facts)}${These(facts.count)} ${were(facts.count)} probably safe already.`,
  "already-dead": (facts) =>
    `${unanswered(facts)}${These(facts.count)} ${were(facts.count)} probably dead already.`,
  "area-given-up": ({ key, opponent, part }) =>
    `${side[opponent]} ${key && `can play ${key}, and `}probably gains ground ${where[part]}.`,
  "missed-reduction": ({ better, opponent, part }) =>
    `${better} probably reduces ${side[opponent]}’s area ${where[part]}.`,
  "small-move": ({ better, part }) =>
    `The move is small. ${better} probably gains more, ${where[part]}.`,
};

const topics: Record<Cause, string> = {
  atari: "atari",
  captured: "captured",
  "self-atari": "self-atari",
  "double-atari": "double atari",
  "caught-in-ladder": "ladder",
  "broken-ladder": "ladder",
  trapped: "trapped",
  "one-eye": "one eye",
  "fills-eye": "filled eye",
  "missed-capture": "missed capture",
  "missed-kill": "missed kill",
  "open-border": "open border",
  "own-territory": "own territory",
  "cut-off": "cut off",
  "missed-connection": "connection",
  "lost-race": "lost race",
  dies: "stones die",
  "left-weak": "left weak",
  "missed-cut": "missed cut",
  "let-live": "missed kill",
  "missed-attack": "missed attack",
  hopeless: "dead stones",
  "already-safe": "already safe",
  "already-dead": "already dead",
  "area-given-up": "lost area",
  "missed-reduction": "no reduction",
  "small-move": "too small",
};

/** A move with no point is a pass, and in Capture Go there is no loss in points. */
const review = {
  topics,
  played: (color: Color, point: string | undefined, loss: number | undefined) =>
    `${side[color]}’s ${point ?? "pass"} ${loss ? `cost about ${points(loss)}` : "was a mistake"}.`,
  better: (point: string | undefined) => (point ? `${point} was better.` : "A pass was better."),
  bothMissed: (from: number, until: number, isCut: boolean) =>
    `From move ${from} to ${until}, both sides ${isCut ? "left this cut open" : "overlooked this"}.`,
  oneMissed: (from: number, until: number, color: Color) =>
    `${side[color]} overlooked this more than once, from move ${from} to ${until}.`,
  wellPlayed: (move: number, point: string) => `Move ${move}, ${point}, was well played.`,
  fine: (point: string | undefined) => `${point ?? "A pass"} is a sound move here.`,
  worth: (gain: number) => `It is worth about ${points(gain)} more than a pass.`,
  otherwise: (sentence: string) => `Without it, ${sentence.replace(/^T/, "t")}`,

  pass: "pass",
  after: (point: string | undefined) => `After ${point ?? "a pass"}`,
  showLine: "Show the line",
  lineMove: (number: number, color: Color, point: string | undefined) =>
    `${number} ${side[color]} ${point ?? "passes"}`,
  comma: ", ",

  working: "Looking through the game…",
  tooLong: "This game has more than 1,000 moves, which is too long to explain.",
  close: "The game was close throughout.",
  ledThroughout: (color: Color, most: number) =>
    `${side[color]} led from the start, by up to ${points(most)}.`,
  tookLead: (color: Color, move: number, most: number) =>
    `The game was close until move ${move}, and then ${side[color]} led by up to ${points(most)}.`,
  overtook: (first: Color, most: number, second: Color, move: number) =>
    `${side[first]} led by up to ${points(most)}, and ${side[second]} took over at move ${move}.`,
  seesaw: (color: Color, move: number) =>
    `The lead went back and forth, and ${side[color]} took it last, at move ${move}.`,
  worst: (color: Color, move: number, part: Part | undefined, loss: number | undefined) =>
    `${side[color]}’s worst moment was move ${move}${loss ? `, which cost about ${points(loss)}${part ? ` ${where[part]}` : ""}` : ""}.`,
  clean: (color: Color) => `No move of ${side[color]}’s was clearly a mistake.`,
  guarded: (part: Part) => `It looked after weak stones ${where[part]}.`,
  attacked: (part: Part) => `It went for the opponent’s weak stones ${where[part]}.`,

  graph: "The lead through the game",
  scale: (color: Color, lead: number) => `${side[color]} +${lead}`,
  lead: (color: Color | undefined, lead: number) =>
    color ? `${side[color]} leads by about ${lead}.` : "The game is about even.",
  atMove: (move: number) => (move === 0 ? "At the start:" : `After move ${move}:`),
  moments: "The moments of the game",
  story: "Summary",
  good: "good",
  mistake: "mistake",
  whose: "Mistakes of",
  seeMove: (move: number) => `See move ${move}`,

  candidates: (color: Color) => `The best moves for ${side[color]}`,
  best: "best",
  inGame: "played",
  andThen: (moves: string) => `then ${moves}`,
  answer: (color: Color) => `Let ${side[color]} play`,
  play: (point: string | undefined) => (point ? `Play ${point}` : "Pass"),
  ask: (point: string | undefined) => `Why ${point ?? "pass"}?`,
  back: "Back",
  hide: "Hide the analysis",

  gamesMove: (point: string | undefined) =>
    `The move of the game was ${point ? `${point}, marked ✕` : "a pass"}.`,
  task: (color: Color) => `${side[color]} to play: find a better move.`,
  weighing: "Checking that move…",
  same: "That is the move of the game.",
  found: "Yes, that is the move!",
  asGood: (point: string | undefined) => `Yes, that is about as good as ${point ?? "a pass"}.`,
  costly: (loss: number | undefined) =>
    loss ? `That costs about ${points(loss)}.` : "That does not work.",
  answered: (color: Color, point: string) => `${side[color]} answers at ${point}.`,
  showAnswer: "Show answer",
  nextMistake: "Next mistake",
};

const messages = {
  why,
  review,

  hint: {
    captures: "It captures.",
    saves: "It saves a group in atari.",
    atari: "It gives atari.",
  },

  coach: {
    question: "Are you sure?",
    takeBack: "Take it back",
    keep: "Keep my move",
  },
};

export type WhyMessages = typeof messages;

export default messages;
