// Simulated learners. They follow other laws than the ones that the placement and the schedule assume.

import {
  levelFrom,
  nextQuestion,
  QUESTIONS,
  startAt,
} from "../../www/app/learn/level/placement.ts";
import { recordTry } from "../../www/app/learn/practice/cards.ts";
import { BY_ID } from "../../www/app/learn/practice/listed.ts";
import { planDay } from "../../www/app/learn/practice/schedule.ts";
import { noPractice } from "../../www/app/library/progress/practice.ts";
import { seededRandom } from "./support.js";

export const FIRST_DAY = 20_800;
const LETTERED = [
  "weak-groups",
  "letting-go",
  "needless-moves",
  "big-moves",
  "reducing",
  "opening",
];

/** Does a day's practice, and gives its problems with what was known of each beforehand. */
export function practise(practice, day, isRight) {
  practice.today = { day, ids: planDay(practice, day), done: {} };
  const met = [];
  for (const id of practice.today.ids) {
    const problem = BY_ID.has(id) && { ...BY_ID.get(id), card: practice.cards[id] };
    if (problem) {
      met.push(problem);
    }
    recordTry(practice, problem || { id }, problem ? isRight(problem) : true, day);
  }
  return met;
}

/**
 * Solves seven in ten of the problems of their own kyu, and gains a kyu a month. To them, each
 * problem is up to three grades easier or harder than listed, and three easier once they have met it.
 */
export class Learner {
  practice = noPractice();
  #quirks = new Map();

  constructor(kyu, seed) {
    this.kyu = kyu;
    this.random = seededRandom(seed);
    this.gradesPerFold = 3 + this.random(21) / 10;
  }

  chanceAt({ id, grade, theme, card }) {
    this.#quirks.set(id, this.#quirks.get(id) ?? this.random(7) - 3);
    const ease = grade + this.#quirks.get(id) + (card ? 3 : 0) - this.kyu;
    const odds = (7 / 3) * Math.exp(ease / this.gradesPerFold);
    const guess = LETTERED.includes(theme) ? 1 / 3 : 0.03;
    return guess + ((0.97 - guess) * odds) / (1 + odds);
  }

  solves = (problem) => this.random(1000) < 1000 * this.chanceAt(problem);

  takePlacement() {
    const [answers, seed] = [[], this.random(1000)];
    while (answers.length < QUESTIONS) {
      const problem = nextQuestion(this.practice, answers, seed);
      answers.push({ id: problem.id, isRight: this.solves(problem) });
    }
    startAt(this.practice, levelFrom(answers), 1);
    return this.practice.level;
  }

  /** Each day's problems, with the learner's mean chance of solving them. */
  practiseFor(days) {
    return Array.from({ length: days }, (_, day) => {
      const problems = practise(this.practice, FIRST_DAY + day, this.solves);
      const chances = problems.map((problem) => this.chanceAt(problem));
      this.kyu -= 1 / 30;
      return { problems, chance: chances.reduce((sum, each) => sum + each) / chances.length };
    });
  }
}
