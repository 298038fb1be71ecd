// @ts-check
// Reads a rank off the curve of ranked players' loss per move, with the doubt on both sides.

import { mean, quantile } from "./statistics.js";

/**
 * @typedef {number[][]} Sample the losses of some moves, game by game
 * @typedef {{ kyu: number, sample: Sample }} Group
 * @typedef {{ kyu: number, loss: number }} CurvePoint
 */

const RESAMPLES = 2000;
/** Each tail of a 95% interval. */
const TAIL = 0.025;

/** @type {(sample: Sample) => number} */
export const meanLoss = (sample) => mean(sample.flat());

/** Park and Miller's generator, so that a run can be repeated. */
let state = 1;
function random() {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
}

/**
 * Whole games are drawn, since the moves of one game are not independent.
 * @type {(sample: Sample) => number}
 */
function resampledLoss(sample) {
  return meanLoss(sample.map(() => sample[Math.floor(random() * sample.length)] ?? []));
}

/** @type {(sample: Sample) => [low: number, high: number]} */
export function lossInterval(sample) {
  const losses = Array.from({ length: RESAMPLES }, () => resampledLoss(sample));
  return [quantile(losses, TAIL), quantile(losses, 1 - TAIL)];
}

/**
 * The ranks at which the curve has this loss: several where it is flat, and none beyond its ends.
 * @type {(curve: CurvePoint[], loss: number) => number[]}
 */
function crossings(curve, loss) {
  return curve.flatMap((from, index) => {
    const to = curve[index + 1];
    if (!to) {
      return [];
    }
    const part = (loss - from.loss) / (to.loss - from.loss);
    return part >= 0 && part <= 1 ? [from.kyu + part * (to.kyu - from.kyu)] : [];
  });
}

/**
 * Past an end of the curve any rank may fit, which makes that end of the answer infinite.
 * @type {(curve: CurvePoint[], loss: number) => { weakest: number, strongest: number }}
 */
function fittingRanks(curve, loss) {
  const [first, last] = [curve.at(0), curve.at(-1)];
  const ranks = crossings(curve, loss);
  if (first && loss < first.loss) {
    ranks.push(Number.NEGATIVE_INFINITY, first.kyu);
  }
  if (last && loss > last.loss) {
    ranks.push(last.kyu, Number.POSITIVE_INFINITY);
  }
  return { weakest: Math.max(...ranks), strongest: Math.min(...ranks) };
}

/**
 * A 95% interval in whole kyu, rounded outwards. An end that the groups cannot tell is infinite.
 * @param {Group[]} groups the strongest first
 * @param {Sample} sample
 * @returns {{ weakest: number, strongest: number }}
 */
export function bandOf(groups, sample) {
  const fits = Array.from({ length: RESAMPLES }, () => {
    const curve = groups.map((group) => ({ kyu: group.kyu, loss: resampledLoss(group.sample) }));
    return fittingRanks(curve, resampledLoss(sample));
  });
  const weakEnds = fits.map(({ weakest }) => weakest);
  const strongEnds = fits.map(({ strongest }) => strongest);
  return {
    weakest: Math.ceil(quantile(weakEnds, 1 - TAIL)),
    strongest: Math.floor(quantile(strongEnds, TAIL)),
  };
}
