// @ts-check
// Holds the proved problems that have no verdict yet against the outside judges.
// Usage: node tools/practice/judge.js [themes]

import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../build/shell.js";
import { judgeChoices } from "./judge-choices.js";
import { agreedEndings } from "./judge-endings.js";
import { gnuGoAgrees } from "./judge-fights.js";
import { readProblems } from "./problems.js";

const folder = join(root, "target", "practice");
const verdicts = join(folder, "verdicts.txt");
const ENDINGS = ["close", "defend", "exploit"];
/** KataGo is slow to start, and what it has not finished is lost when it is stopped. */
const CHOICES_AT_ONCE = 60;

/** @type {(id: string, verdict: string) => void} */
const record = (id, verdict) => appendFileSync(verdicts, `${id} ${verdict}\n`);

const judged = new Set(readFileSync(verdicts, { encoding: "utf8", flag: "a+" }).match(/^\S+/gm));
const themes = process.argv.slice(2);
const waiting = readProblems(join(folder, "proved.sgf")).filter(
  ({ id, theme }) => !judged.has(id) && (themes.length === 0 || themes.includes(theme)),
);

const choices = waiting.filter(({ question }) => question === "choose");
const endings = waiting.filter(({ question }) => ENDINGS.includes(question));
const fights = waiting.filter((each) => !choices.includes(each) && !endings.includes(each));

for (const problem of fights) {
  record(problem.id, (await gnuGoAgrees(problem)) ? "agreed" : "refused");
}
const agreed = agreedEndings(endings);
for (const problem of endings) {
  record(problem.id, agreed.includes(problem) ? "agreed" : "refused");
}
for (let start = 0; start < choices.length; start += CHOICES_AT_ONCE) {
  for (const [id, verdict] of judgeChoices(choices.slice(start, start + CHOICES_AT_ONCE))) {
    record(id, verdict);
  }
}
