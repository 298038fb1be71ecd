import { joinClass, makeClass } from "../../tools/serve/class.js";

/** A class whose members are here until the test ends. */
export async function openClub(context, address, names) {
  const teacher = await makeClass(address);
  const pupils = [];
  context.after(() => [teacher, ...pupils].map((member) => member.leave()));
  for (const name of names) {
    pupils.push(await joinClass(teacher, name));
  }
  return { teacher, pupils };
}

/** Starts a game between two players, and gives it. */
export async function startGame(teacher, black, white) {
  await teacher.do({ kind: "start", pairs: [{ black, white, handicap: 0 }] });
  return (await teacher.look()).games.at(-1);
}
