// @ts-check
// What the second course's words say about their boards, for lessons.js to check.

/**
 * @typedef {object} Claim about the position after the page's moves, or its right answer
 * @property {string[]} [black] points that Black owns
 * @property {string[]} [white] points that White owns
 * @property {boolean} [isGoodPlay] the moves leave the lead as it was
 * @property {{ points: number, against: string[] }} [loses] Black's loss beside other moves, Black's first
 */

/** @type {Record<string, Claim>} */
export const CLAIMS = {
  "cutting 1": { white: ["D4"], isGoodPlay: true },
  "cutting 5": { black: ["E5"] },
  "races 1": { black: ["D4", "E4"], isGoodPlay: true },
  "races 4": { black: ["E4"] },
  "races 5": { black: ["F3"] },
  "weak-groups 1": { isGoodPlay: true },
  "weak-groups 2": { isGoodPlay: true },
  "letting-go 1": { white: ["C3", "C2"], loses: { points: 6, against: ["D8"] } },
  "letting-go 2": { white: ["C4"] },
  "letting-go 4": { black: ["F5"] },
  "needless-moves 1": { loses: { points: 6, against: ["D2"] } },
  "needless-moves 2": { black: ["C2", "E1"] },
  "needless-moves 4": { black: ["H7", "E2"] },
  "needless-moves 5": { black: ["F8", "B3"] },
  "needless-moves 6": { black: ["H3"] },
  "big-and-small 1": { black: ["D1"], isGoodPlay: true },
  "big-and-small 2": { loses: { points: 6, against: ["E2", "F2", "D2", "F1", "E1"] } },
  "big-and-small 6": { black: ["H8"] },
  "sente 1": { isGoodPlay: true },
  "sente 2": { loses: { points: 4, against: ["E1", "F1", "D1", "F2", "E8", "F8", "D8"] } },
  "corners-first 2": { isGoodPlay: true },
  "invading 1": { black: ["L3"], isGoodPlay: true },
  "invading 2": { white: ["G3"], isGoodPlay: true },
  "invading 4": { black: ["C3"] },
  "first-moves 1": { isGoodPlay: true },
  "first-moves 2": { isGoodPlay: true },
};
