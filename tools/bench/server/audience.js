// @ts-check
// The watchers of one game. They have a process to themselves, as they would have devices.

import { follow } from "./game.js";

const [room = "", count, ...ports] = process.argv.slice(2);
/** @type {Map<number, { heard: number, delay: number }>} */
const byNumber = new Map();
let isMeasuring = false;

/** @param {import("./game.js").MatchEvent} event */
function hear({ number, at }) {
  if (isMeasuring) {
    byNumber.set(number, { heard: (byNumber.get(number)?.heard ?? 0) + 1, delay: Date.now() - at });
  }
}

for (let index = 0; index < Number(count); index++) {
  await follow(Number(ports[index % ports.length]), { room }, hear);
}
isMeasuring = true;
process.on("message", () => process.send?.([...byNumber.values()]));
process.on("disconnect", () => process.exit());
process.send?.("seated");
