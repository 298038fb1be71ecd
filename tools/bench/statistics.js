// @ts-check

/** For 95% confidence. */
const Z = 1.96;

/** @type {(values: number[]) => number} */
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @type {(values: number[], fraction: number) => number} */
export function quantile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.round(fraction * (values.length - 1))] ?? Number.NaN;
}

/** @type {(values: number[]) => string} */
export function meanWithInterval(values) {
  const center = mean(values);
  const variance = mean(values.map((value) => (value - center) ** 2));
  return `${center.toFixed(1)} ± ${(Z * Math.sqrt(variance / (values.length - 1))).toFixed(1)}`;
}

/**
 * With Wilson's score interval, which stays honest near 0% and 100%.
 * @type {(hits: number, trials: number) => string}
 */
export function shareWithInterval(hits, trials) {
  const center = (hits + Z ** 2 / 2) / (trials + Z ** 2);
  const reach = (Z * Math.sqrt((hits * (trials - hits)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  const percent = (/** @type {number} */ share) => `${Math.round(100 * share)}%`;
  const interval = `${percent(center - reach)} to ${percent(center + reach)}`;
  return `${hits} of ${trials}: ${percent(hits / trials)} (95% interval ${interval})`;
}

/**
 * Processor time, which other programs on the machine disturb less than they do the clock.
 * @template T
 * @param {() => Promise<T>} task
 * @returns {Promise<[answer: T, milliseconds: number]>}
 */
export async function timed(task) {
  const before = process.cpuUsage();
  const answer = await task();
  const { user, system } = process.cpuUsage(before);
  return [answer, (user + system) / 1000];
}
