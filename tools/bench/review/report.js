// @ts-check

import { shareWithInterval } from "../statistics.js";

/** @typedef {import("./verdicts.js").Checked} Checked */

/** @type {(name: string, among: Checked[], test: (each: Checked) => unknown) => void} */
function printShare(name, among, test) {
  console.log(`  ${name}: ${shareWithInterval(among.filter(test).length, among.length)}`);
}

/** @param {Checked[]} named */
export function printFigures(named) {
  const explained = named.filter(({ mistake }) => mistake.cause);
  const worst = named.filter(({ isWorst }) => isWorst);
  printShare("Named mistakes with a cause", named, ({ mistake }) => mistake.cause);
  printShare("Causes that are borne out", explained, ({ isBorneOut }) => isBorneOut);
  printShare(
    "Named mistakes with a true cause about stones",
    named,
    ({ mistake, isBorneOut }) => isBorneOut && mistake.stones.length > 0,
  );
  printShare("The better move is better", named, ({ isBetter }) => isBetter);
  printShare("Real, of each game's three worst", worst, ({ isReal }) => isReal);
  printShare("Real, of each side's three worst", named, ({ isReal }) => isReal);
  for (const cause of new Set(explained.map(({ mistake }) => mistake.cause).sort())) {
    const own = explained.filter(({ mistake }) => mistake.cause === cause);
    console.log(
      `    ${cause}: ${own.filter(({ isBorneOut }) => isBorneOut).length} of ${own.length}`,
    );
  }
}
