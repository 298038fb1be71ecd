// @ts-check
// GNU Go cannot read a border, and its play-outs vary. KataGo settles the moves that they leave open.
// Usage: cargo run --release --example practice -- dispute borders | node tools/practice/borders.js

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { askKataGo } from "../bench/katago.js";
import { root } from "../build/shell.js";
import { queryAfter, readProblems } from "./problems.js";

const VISITS = 100;

const problems = readProblems(join(root, "www", "public", "practice", "borders.sgf"));
const doubted = [...readFileSync(0, "utf8").matchAll(/^Unsettled: (\S+) (\w+)/gm)];
const queries = doubted.flatMap(([, id, move]) =>
  problems
    .filter((problem) => problem.id === id)
    .flatMap((problem) =>
      [problem.lines[0]?.moves[0], move].map((first) => queryAfter(problem, [`${first}`], VISITS)),
    ),
);
const leads = askKataGo(queries).map(({ lead }) => lead);
for (const [index, [, id, move]] of doubted.entries()) {
  const [answered = 0, tried = 0] = leads.slice(2 * index);
  console.log(`${id} ${move} loses ${(answered - tried).toFixed(1)}`);
}
