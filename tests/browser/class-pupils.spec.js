// Who is in a class: its door, shared tablets, helpers, deleting, and the way to it.

import { startTengen } from "../../tools/serve/process.js";
import { storedIn } from "./app-support.js";
import { CAPTURE, giveProblem, idOf, TABLET, test, unzipped } from "./class-support.js";
import { expect, expectAccessible, PHONE } from "./support.js";
import { linkInDialog, scanScreen } from "./teach-support.js";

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
  await teacher.choose("Is the same pupil as", "Ana");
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
  await teacher.press("Teach");
  await teacher.press("Hand out");
  await teacher.sees("This link works only on this network");
  await teacher.press("Close");
  await teacher.press("To the class");

  await teacher.page.unroute("**/api/network");
  await tengen.stop();
  await teacher.press("Why?");
  await teacher.sees("The server is not running");
});

test("on another port, the teacher is told where the class is, and the key still opens it", async ({
  club,
  tengen,
}) => {
  const { teacher, script, scripted } = await club();
  (await scripted("Ana")).leave();
  // While the first server runs, the second cannot be given its port.
  const { port, stop } = await startTengen();
  await Promise.all([tengen.stop(), stop()]);
  const again = await startTengen({ port, data: tengen.data });
  await teacher.page.goto(`${again.address}#class`);
  await teacher.sees(`Your browser keeps them by address, and this is 127.0.0.1:${port}`);
  await teacher.page.goto(`${again.address}#class/${script.room}/${script.secret}`);
  await teacher.sees("0 of 1 pupil here");
  await again.stop();
});

test("Back leads from a new class to Teach", async ({ club }) => {
  const { teacher } = await club();
  await teacher.page.goBack();
  await expect(teacher.board.button("Hand out")).toBeVisible();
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
