// Showing, solving and playing in a class, beyond its usual hour.

import { startTengen } from "../../tools/serve/process.js";
import { CAPTURE, giveProblem, idOf, PROBLEM, TABLET, test } from "./class-support.js";
import { expect } from "./support.js";
import { linkInDialog, teachLink } from "./teach-support.js";

test("homework is done with no connection, outlasts a reload and arrives later", async ({
  club,
  tengen,
  person,
}) => {
  const made = await club();
  const ana = await person(made.link, { ...TABLET, serviceWorkers: "allow" });
  await ana.type("Your first name", "Ana");
  await giveProblem(made, tengen.address);
  await expect(ana.main).toContainText("1 of 1");
  await ana.page.evaluate(() => navigator.serviceWorker.ready);
  await tengen.stop();

  await ana.page.reload();
  await expect(ana.main).toContainText("1 of 1");
  await ana.board.tap("C6");
  await ana.press("Done");
  await ana.page.reload();
  await ana.sees("Untitled set · 1 solved");
  await ana.picture("pupil-homework");
  const again = await startTengen({ port: tengen.port, data: tengen.data });
  await made.teacher.sees("1 of 1 have finished.");
  await expect(made.teacher.page.locator(".grid td.right")).toHaveCount(1);
  await again.stop();
});

test("a lesson and a theme go to some pupils, and only they get them", async ({ club }) => {
  const { teacher, tablet, scripted } = await club();
  const [ana, ben] = [await tablet("Ana"), await scripted("Ben")];
  await teacher.open("Solve");
  await teacher.press("Give a set");
  await teacher.choose("Which one", "Capture");
  await teacher.press("Some pupils");
  await teacher.press("Ana");
  await teacher.picture("teacher-giving-some");
  await teacher.press("Give to 1 pupil");
  await expect(ana.main).toContainText("Capture");
  await expect(teacher.page.locator(".grid tbody tr")).toHaveCount(1);

  await teacher.press("Give a set");
  await teacher.press("Practice");
  await teacher.choose("Problems, easiest first", "11–20");
  await teacher.press("Give to everyone");
  await expect(ana.main).toContainText("1 of 10");
  await expect(teacher.page.locator(".grid thead .tile")).toHaveCount(10);
  await teacher.picture("teacher-theme");
  expect((await ben.look()).sets.map(({ problems }) => problems)).toEqual([10]);

  await teacher.press("Close the set");
  await expect(ana.main).not.toContainText("1 of 10");
});

test("a hand-in code shows in the class's grid, and counts once the teacher adds it", async ({
  club,
  tengen,
  person,
}) => {
  const made = await club();
  const { teacher } = made;
  await teacher.type("A pupil with no device", "Mia");
  await giveProblem(made, tengen.address);
  const grid = teacher.page.url();
  await teacher.press("Teach");
  await teacher.press("Hand out");
  const mia = await person(await linkInDialog(teacher.page));
  await expect(mia.main).toContainText("1 of 1");
  await mia.board.play("C6");
  await mia.press("Hand in");
  await mia.type("Your name", "mia");
  await teacher.page.goto(await linkInDialog(mia.page));
  await teacher.sees("Added: mia.");

  await teacher.page.goto(grid);
  const rows = teacher.page.locator(".grid tbody tr");
  await expect(rows).toHaveText([/Mia\s*0/, /mia \(code\)\s*✓/]);
  await teacher.press("Add to Mia’s work");
  await expect(rows).toHaveText([/Mia\s*✓/]);
});

test("a problem's answers stay off pupils' screens while the teacher edits it", async ({
  club,
  tengen,
}) => {
  const { teacher, tablet } = await club();
  const ana = await tablet("Ana");
  await teacher.page.goto(tengen.address + teachLink(PROBLEM));
  await teacher.press("Present");
  await teacher.press("Show the class");
  await expect.poll(() => ana.board.rows().catch(() => [])).toEqual(CAPTURE);
  await teacher.press("Ask everyone");
  await expect(ana.board.sentence).toContainText("Tap the board");
  await teacher.board.play("G3");
  await expect(ana.board.sentence).not.toContainText("Tap the board");
  await expect.poll(async () => (await ana.board.rows())[6]).toBe("......X..");

  const shown = await ana.board.rows();
  await teacher.press("Stop presenting");
  await teacher.sees("The class does not see a problem’s answers.");
  await teacher.page.keyboard.press("PageDown");
  await expect.poll(() => teacher.board.moveNumber()).toBe(1);
  await teacher.page.waitForTimeout(500);
  expect(await ana.board.rows()).toEqual(shown);
});

test("the teacher changes pairs, plays a pupil, and enters and withdraws a result", async ({
  club,
}) => {
  const { teacher, script, tablet, scripted } = await club();
  const ana = await tablet("Ana");
  await Promise.all(["Ben", "Cy"].map((name) => scripted(name)));
  await script.do({ kind: "step", pupil: await idOf(script, "Ben"), step: 22 });
  await teacher.open("Play");
  await teacher.press(/Ana/);
  await teacher.choose("Black", "Ana");
  await teacher.choose("White", "Ben");
  await teacher.picture("teacher-change-pair");
  await teacher.press("Keep this pair");
  await expect(teacher.page.locator(".proposal li")).toHaveText([
    /Ana\s*Ben\s*Black takes 2 stones/,
    /Cy\s*Computer/,
  ]);

  await teacher.press(/Ana/);
  await teacher.choose("White", "Teacher");
  await teacher.press("Start it now");
  await teacher.press(/Your move/);
  await teacher.sees("End by the estimate");
  await teacher.board.play("E5");
  await expect(ana.board.sentence).toContainText("White played E5");
  await teacher.press("Show the class");
  await teacher.sees("Ask everyone");
  await expect(teacher.main).not.toContainText("Hand over the stones");
  await teacher.press("Stop showing");
  await ana.sees("Your turn");
  expect((await ana.board.rows()).join("").match(/X/g)).toHaveLength(3);
  await teacher.press("To the class");
  await teacher.picture("teacher-wall-small");

  await teacher.press("Enter a result");
  await teacher.choose("Black", "Cy");
  await teacher.press("Cy won");
  const steps = async () =>
    (await script.look()).pupils.map(({ name, step }) => `${name} ${step}`).sort();
  await expect.poll(steps).toEqual(["Ana 10", "Ben 21", "Cy 11"]);
  await teacher.press("Delete the game: Cy beat Ben");
  await teacher.press("Delete the game");
  await expect.poll(steps).toEqual(["Ana 10", "Ben 22", "Cy 10"]);
});

test("the stones make moves whatever the teacher's tool, and go back when the board is left", async ({
  club,
}) => {
  const { teacher, tablet } = await club();
  const ana = await tablet("Ana");
  await teacher.open("Show");
  await teacher.press("An empty board");
  await teacher.press("Hand over the stones");
  await teacher.press("Ana");
  await expect(ana.board.sentence).toContainText("Your turn!");
  for (const [point, stones] of [
    ["C7", "..X......"],
    ["D7", "..XO....."],
  ]) {
    await ana.board.tap(point);
    await expect.poll(async () => (await ana.board.rows())[2]).toBe(stones);
  }
  await teacher.press("To the class");
  await expect(ana.board.sentence).not.toContainText("Your turn!");
});

test("a pause ends for pupils once the teacher has gone", async ({ club, person }) => {
  const { teacher, link } = await club();
  const ana = await person("about:blank", TABLET);
  await ana.page.clock.install();
  await ana.page.goto(link);
  await ana.type("Your first name", "Ana");
  await teacher.press("Pause everyone");
  await ana.sees("Stop, and look at your teacher.");
  await teacher.page.goto("about:blank");
  await expect(ana.page.getByRole("button", { name: "Help" })).toBeHidden({ timeout: 45_000 });
  await ana.sees("Stop, and look at your teacher.");
  await ana.page.clock.fastForward("02:01");
  await ana.sees("There is no lesson now.");
});
