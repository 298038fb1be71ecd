// The same board without a class: Share live, from Review and from Play, and Present in Review.

import { Member } from "../../tools/serve/class.js";
import { startTengen } from "../../tools/serve/process.js";
import { linkTo, sgfOf } from "./app-support.js";
import { test } from "./class-support.js";
import { poorLine } from "./live-support.js";
import { expect, expectAccessible, PHONE } from "./support.js";
import { linkInDialog } from "./teach-support.js";

const BLUNDER = "(;SZ[9]AB[bb:ec][ga:gi]AW[aa:fa][ab][ac][fb][ad:fd][fe:fi];B[hh];W[fc])";
const GAME = "(;SZ[9]PB[Ann]PW[Bo];B[ee]C[The centre.];W[cc];B[gg])";

const reaches = ({ board }, move) =>
  expect.poll(() => board.moveNumber().catch(() => -1)).toBe(move);

async function share(owner) {
  await owner.board.press("Share live");
  const follow = await linkInDialog(owner.page);
  await owner.picture("share-links");
  await owner.press("To move stones too");
  await expect.poll(() => linkInDialog(owner.page)).not.toBe(follow);
  const move = await linkInDialog(owner.page);
  await owner.press("Close");
  return { follow, move };
}

test("one link follows a review, and the other moves stones too", async ({ tengen, person }) => {
  const owner = await person(tengen.address + linkTo(GAME));
  const links = await share(owner);
  const [follower, friend] = [await person(links.follow, PHONE), await person(links.move)];
  await follower.sees("You are following this board.");
  await owner.page.keyboard.press("PageDown");
  await reaches(follower, 1);
  await follower.sees("The centre.");
  await expect(follower.board.element.locator(".bar button.icon")).toHaveCount(4);
  await expect(follower.board.button("Estimate")).toBeHidden();

  await follower.board.tap("A1");
  await reaches(friend, 1);
  await friend.board.play("C3");
  await Promise.all([owner, follower].map((each) => reaches(each, 2)));
  expect(await sgfOf(owner.board)).toMatch(/\(;W\[cc\].*\(;W\[cg\]\)/s);
  expect(await sgfOf(follower.board)).not.toContain("[ai]");

  const plain = await owner.board.pixel("G7", [0.5, 0.2]);
  await friend.board.hover("G7");
  await expect.poll(() => owner.board.pixel("G7", [0.5, 0.2])).not.toEqual(plain);
  await owner.picture("share-owner");
  await follower.picture("share-follower");
  await expectAccessible(follower.page);

  await follower.page.keyboard.press("Home");
  await owner.board.play("D4");
  await reaches(friend, 3);
  await follower.sees("Back to the live board");
  await reaches(follower, 0);
  await follower.press("Back to the live board");
  await reaches(follower, 3);

  await owner.press("Stop sharing");
  await friend.sees("This board is no longer shared.");
  await friend.press("Keep a copy");
  await expect(friend.page).toHaveURL(/#review$/);
  expect(await sgfOf(friend.board)).toContain("B[df]");
  await follower.page.reload();
  await follower.sees("This board is no longer shared.");
});

test("nothing is lost when the owner is away or cut off, or the server restarts", async ({
  tengen,
  person,
}) => {
  const line = await poorLine(tengen.address);
  const owner = await person(line.address + linkTo(GAME, "r.3"));
  const friend = await person(tengen.address + new URL((await share(owner)).move).hash);
  await reaches(friend, 3);

  line.cut();
  await owner.board.button("Edit").click();
  await owner.page.getByRole("textbox").first().fill("Typed offline.");
  await friend.board.play("C3 D3");
  await reaches(friend, 5);
  line.isUp = true;
  await reaches(owner, 5);
  await expect.poll(() => sgfOf(friend.board)).toMatch(/Typed offline.*B\[dg\]/s);

  await owner.page.goto("about:blank");
  await tengen.kill();
  const again = await startTengen({ port: tengen.port, data: tengen.data });
  await friend.board.play("E3");
  const late = await person(friend.page.url());
  await reaches(late, 6);
  await owner.page.goBack();
  await reaches(owner, 6);
  expect(await sgfOf(owner.board)).toMatch(/Typed offline.*W\[eg\]/s);
  line.close();
  await again.stop();
});

test("a top board is played at one screen, and followed in another site's page", async ({
  tengen,
  person,
  openPage,
}) => {
  const scribe = await person(tengen.address);
  await scribe.board.ready();
  await scribe.board.play("E5");
  await scribe.press("Menu");
  await scribe.press("Share live");
  await scribe.sees("sees your moves");
  await expect(scribe.dialog).not.toContainText("To move stones too");
  const board = await openPage(
    `<tengen-board live="${await linkInDialog(scribe.page)}"></tengen-board>`,
  );
  await scribe.press("Close");
  await reaches({ board }, 1);
  await scribe.board.play("C3 G7");
  await reaches({ board }, 3);
  await scribe.board.press("Undo");
  await reaches({ board }, 2);
  await board.play("A1");
  expect(await board.rows()).toEqual(await scribe.board.rows());
  // The server stops before this page closes, which would log its failed requests.
  await board.page.goto("about:blank");
});

test("Review is presented, and stays so in its explanation", async ({ page, openApp }) => {
  const board = await openApp(linkTo(GAME));
  const root = page.locator("html");
  await board.press("Present");
  await expect(root).toHaveClass("presenting");
  await page.keyboard.press("PageDown");
  await expect(board.element).toContainText("The centre.");
  await expectAccessible(page);
  await board.press(/Explain/);
  await expect(page).toHaveURL(/why/);
  await expect(root).toHaveClass("presenting");
  await page.keyboard.press("Escape");
  await expect(root).not.toHaveClass("presenting");
});

test("those who follow a review see the stones of a line that is shown", async ({
  tengen,
  person,
}) => {
  const owner = await person(tengen.address + linkTo(BLUNDER));
  const follower = await person((await share(owner)).follow);
  await owner.board.press(/Explain/);
  await owner.board.button("See move 1").click();
  await owner.board.button("After F7").click();
  await expect.poll(() => follower.board.painted("F7")).toBe("black");
  await owner.board.button("After F7").click();
  await expect.poll(() => follower.board.painted("F7")).not.toBe("black");
});

test("whatever a guest sends, the owner's game keeps its main line and its names", async ({
  tengen,
  person,
}) => {
  const owner = await person(tengen.address + linkTo(GAME));
  const [, room, secret] = new URL((await share(owner)).move).hash.split("/");
  const guest = new Member(tengen.address, room, secret);
  await expect.poll(async () => (await guest.listen({ room })).board.record).toContain("Ann");
  for (const record of ["not a record", "(;SZ[19];B[pd])", "(;SZ[9]PB[Eve];B[aa])"]) {
    await expect(async () => {
      const seen = (await guest.listen({ room })).board.number;
      const showing = { author: 1, seen, record, sight: { place: 1 } };
      expect((await guest.post("show", { showing })).status).toBe(200);
    }).toPass();
    await expect.poll(async () => (await guest.listen({ room })).board.record).toContain("Ann");
  }
  expect(await sgfOf(owner.board)).toMatch(
    /SZ\[9\].*PB\[Ann\].*\(;B\[ee\].*;B\[gg\]\)\s*\(;B\[aa\]\)/s,
  );
});
