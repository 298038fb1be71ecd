// A class beyond its usual hour: the door, shared tablets, helpers, changed pairs and deleting.

import { startTengen } from "../../tools/serve/process.js";
import { storedIn } from "./app-support.js";
import { CAPTURE, idOf, PROBLEM, TABLET, test, unzipped } from "./class-support.js";
import { expect, expectAccessible, PHONE } from "./support.js";
import { linkInDialog, scanScreen, teachLink } from "./teach-support.js";

const choose = (person, label, option) =>
  person.dialog.getByLabel(label).first().selectOption({ label: option });

async function giveProblem({ teacher }, address) {
  await teacher.page.goto(address + teachLink(PROBLEM));
  await teacher.press("To the class");
  await teacher.open("Solve");
  await teacher.press("Give a set");
  await expect(teacher.dialog.locator(".page-picture")).toHaveCount(1);
  await teacher.press("Give to everyone");
}

test("a closed door keeps out all but the devices that the class knows", async ({
  club,
  person,
  tengen,
}) => {
  const { teacher, code, link, tablet } = await club();
  const ana = await tablet("Ana");
  await teacher.press("Close the door");
  await teacher.sees("The door is closed");
  await ana.page.goto(link);
  await ana.sees("Wait for your teacher.");

  const guesser = await person(`${tengen.address}#join`, PHONE);
  for (const typed of [code, "AAA 111"]) {
    await guesser.type("The code from your teacher", typed);
    await guesser.sees("No open class has this code.");
  }
  await guesser.picture("pupil-phone-wrong-code");
  await guesser.page.goto(link);
  await guesser.sees("The door is closed.");

  // The old QR code is now worth no more than the short code.
  await teacher.press("Open the door");
  await guesser.sees("Who are you?");
  await expect(guesser.main).not.toContainText("Ana");
  await guesser.type("Your first name", "<b>Eve</b>");
  await teacher.press("Turn <b>Eve</b> away");
  await guesser.sees("You were not let in.");
});

test("a second Ana is not let in as the first by the tap that lets in all", async ({
  club,
  person,
}) => {
  const { teacher, link, tablet, scripted } = await club();
  await tablet("Ana");
  const other = await person(link, TABLET);
  await other.press("Ana");
  await scripted("Ben", "");
  await teacher.sees("2 at the door.");
  await teacher.picture("teacher-two-anas");
  await teacher.press("Let in");
  await teacher.sees("2 of 2 pupils here");
  await other.sees("Your teacher will let you in.");
  await teacher.press("Another Ana");
  await other.sees("Hello, Ana 2!");

  await teacher.press("here Ana 2");
  await teacher.picture("teacher-pupil");
  await expectAccessible(teacher.page);
  await teacher.type("First name", "ben");
  await teacher.sees("Another pupil has that name.");
  await teacher.press("here Ana 2");
  await choose(teacher, "Is the same pupil as", "Ana");
  await teacher.press("Merge");
  await other.sees("Hello, Ana!");
  await teacher.sees("2 of 2 pupils here");
});

test("a shared tablet keeps each pupil's work apart, and asks who is at it", async ({
  club,
  tengen,
}) => {
  const made = await club();
  const { teacher, script, tablet } = made;
  const shared = await tablet("Ana");
  await teacher.type("A pupil with no device", "Ben");
  await giveProblem(made, tengen.address);
  await expect(shared.main).toContainText("1 of 1");
  await shared.board.tap("C6");
  await shared.press("Ana");
  await shared.press("I am not Ana");
  await shared.press("Ben");
  await teacher.press("Let in");
  await expect(shared.page.getByRole("banner")).toContainText("Ben");
  await expect.poll(() => shared.board.rows().catch(() => [])).toEqual(CAPTURE);

  const [ana, ben] = [await idOf(script, "Ana"), await idOf(script, "Ben")];
  const outcomes = async (id) =>
    Object.values((await script.look()).sets[0].work[id]?.attempts ?? {}).map(
      ({ outcome }) => outcome,
    );
  expect([await outcomes(ana), await outcomes(ben)]).toEqual([["right"], []]);
  expect(JSON.stringify(await storedIn(shared.page, "progress"))).not.toMatch(/Ana|right/);

  await shared.page.clock.setFixedTime(Date.now() + 24 * 60 * 60 * 1000);
  await shared.page.reload();
  await shared.sees("Are you Ben?");
  await shared.press("Yes");
  await expect(shared.main).toContainText("1 of 1");
});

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
  await choose(teacher, "Which one", "Capture");
  await teacher.press("Some pupils");
  await teacher.press("Ana");
  await teacher.picture("teacher-giving-some");
  await teacher.press("Give to 1 pupil");
  await expect(ana.main).toContainText("Capture");
  await expect(teacher.page.locator(".grid tbody tr")).toHaveCount(1);

  await teacher.press("Give a set");
  await teacher.press("Practice");
  await choose(teacher, "Problems, easiest first", "11–20");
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
  await choose(teacher, "Black", "Ana");
  await choose(teacher, "White", "Ben");
  await teacher.picture("teacher-change-pair");
  await teacher.press("Keep this pair");
  await expect(teacher.page.locator(".proposal li")).toHaveText([
    /Ana\s*Ben\s*Black takes 2 stones/,
    /Cy\s*Computer/,
  ]);

  await teacher.press(/Ana/);
  await choose(teacher, "White", "Teacher");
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
  await choose(teacher, "Black", "Cy");
  await teacher.press("Cy won");
  const steps = async () =>
    (await script.look()).pupils.map(({ name, step }) => `${name} ${step}`).sort();
  await expect.poll(steps).toEqual(["Ana 10", "Ben 21", "Cy 11"]);
  await teacher.press("Delete the game: Cy beat Ben");
  await teacher.press("Delete the game");
  await expect.poll(steps).toEqual(["Ana 10", "Ben 22", "Cy 10"]);
});

test("the class opens on the teacher's other device, and for a helper until that is withdrawn", async ({
  club,
  person,
}) => {
  const { teacher, scripted } = await club();
  await scripted("Ana");
  const linkFor = async (purpose) => {
    await teacher.press("This class…");
    await teacher.press(purpose);
    await teacher.sees("projector");
    await expect(teacher.dialog.locator(".qr, input")).toHaveCount(0);
    await teacher.press("Show the link");
    const link = await linkInDialog(teacher.page);
    await teacher.press("Close");
    await teacher.picture("teacher-settings");
    await teacher.press("Close");
    return link;
  };
  const [own, helpers] = [await linkFor("My other device"), await linkFor("A helper")];
  const [phone, helper] = [await person(own, PHONE), await person(helpers)];
  for (const each of [phone, helper]) {
    await each.sees("1 of 1 pupil here");
    expect(each.page.url()).toMatch(/\/pupils$/);
  }
  await phone.picture("teacher-phone");
  await helper.press("here Ana");
  await expect(helper.dialog).not.toContainText("Remove");

  await phone.page.goto(helpers);
  await phone.press("This class…");
  await phone.press("Withdraw the helper’s link");
  await helper.sees("This link does not open the class.");
});

test("a pupil and a class are exported and deleted", async ({ club }) => {
  const { teacher, script, tablet, scripted } = await club();
  const [ana, ben] = [await tablet("Ana"), await scripted("Ben"), await scripted("Cy")];
  await script.do({
    kind: "start",
    pairs: [{ black: ben.view.id, white: await idOf(script, "Ana"), handicap: 0 }],
  });
  const { game } = await ben.look();
  await ben.playMove(game, 3);
  await ben.act(game.room, { kind: "resign" });

  await teacher.press("here Ana");
  const own = await unzipped(teacher.page, () => teacher.press("Export everything"));
  expect(Object.keys(own).sort()).toEqual(["class.json", "games.sgf", "term.xlsx"]);
  expect(own["games.sgf"]).toMatch(/PB\[Ben\].*PW\[Ana\].*B\[da\]/s);
  expect(JSON.parse(own["class.json"]).pupils.map(({ name }) => name)).toEqual(["Ana"]);
  await teacher.press("Remove Ana");
  await teacher.press("Remove Ana");
  await ana.sees("This device is not in the class any more.");
  await ana.page.goto(await scanScreen(teacher.page, 1366));
  await ana.sees("Been here before?");

  await teacher.press("This class…");
  const all = await unzipped(teacher.page, () => teacher.press("Export everything"));
  expect(JSON.parse(all["class.json"]).pupils).toHaveLength(2);
  expect(JSON.stringify(all)).not.toContain("Ana");
  await teacher.press("Delete the class");
  await teacher.press("Cancel");
  expect((await script.look()).role).toBe("teacher");
  await teacher.press("Delete the class");
  await teacher.press("Delete the class");
  await teacher.sees("Teach a live class");
  expect((await script.look()).error.code).toBe("no-room");
});

test("the check says why pupils cannot get in, and the QR code follows the laptop's address", async ({
  club,
  tengen,
}) => {
  const { teacher, scripted } = await club();
  await teacher.press("Pupils cannot get in?");
  await teacher.sees("Tengen was started for this computer alone.");

  // Tests listen on loopback only, so the server's word on its networks is supplied here.
  const network = { reach: "network", addresses: [], hasVisitors: false };
  await teacher.page.route("**/api/network", (route) => route.fulfill({ json: network }));
  await teacher.sees("This computer is on no network.");
  network.addresses = ["http://192.168.1.20:4173/", "http://10.0.0.5:4173/"];
  await teacher.sees("No other device has reached this computer yet.");
  await teacher.picture("teacher-check");
  await expectAccessible(teacher.page);
  await scripted("Ana");
  await teacher.sees("Some devices get through");
  await teacher.press("Use 10.0.0.5:4173");
  await teacher.sees("10.0.0.5:4173/#join");
  network.addresses = ["http://192.168.7.7:4173/"];
  await teacher.sees("192.168.7.7:4173/#join");

  await teacher.page.unroute("**/api/network");
  await tengen.stop();
  await teacher.press("Why?");
  await teacher.sees("The server is not running");
});

test("a copy with no server offers no class, and says why at its address", async ({
  page,
  openApp,
}) => {
  const board = await openApp("#teach");
  await expect(board.button("Hand out")).toBeVisible();
  await expect(board.button("Class")).toHaveCount(0);
  await page.goto("/site/#join");
  await expect(page.getByRole("alert")).toContainText("needs Tengen’s server");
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
