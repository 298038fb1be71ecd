// A whole hour of a class of thirty, with all that goes wrong in one, and then the next week.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { FIRST_NAMES } from "../../tools/serve/class.js";
import { startTengen } from "../../tools/serve/process.js";
import { storedIn } from "./app-support.js";
import { CAPTURE, idOf, PROBLEM, rows, TABLET, test } from "./class-support.js";
import { poorLine } from "./live-support.js";
import { expect, expectAccessible } from "./support.js";
import { spreadsheetFrom, teachLink } from "./teach-support.js";

const WEEK = 7 * 24 * 60 * 60 * 1000;
const point = (name) => (9 - Number(name[1])) * 32 + "ABCDEFGHJ".indexOf(name[0]);

/** Black builds a wall on D and White on E. */
const WALLS = { black: 3, white: 4 };
const colorIn = (game, id) => (game.black === id ? "black" : "white");

async function playScripted(pupils, turns) {
  for (let turn = 0; turn < turns; turn++) {
    for (const color of ["black", "white"]) {
      const movers = pupils.filter(({ view }) => colorIn(view.game, view.id) === color);
      await Promise.all(movers.map((pupil) => pupil.playMove(pupil.view.game, WALLS[color])));
    }
  }
}

const everyone = (pupils, isSo) =>
  expect.poll(() => pupils.filter(({ view }) => !isSo(view)).length).toBe(0);

/** A week passes for the stopped server: all that it has stored becomes seven days older. */
function ageByAWeek(folder) {
  const file = join(folder, "games.sqlite");
  const query = (sql) => execFileSync("sqlite3", ["-json", file], { input: sql, encoding: "utf8" });
  const [moment, day] = [/\b1\d{12}\b/g, /(?<=["[,:])2\d{4}(?=["\],}])/g];
  const updates = JSON.parse(query("SELECT room, number, event FROM events")).map((row) => {
    const older = row.event.replace(moment, (at) => at - WEEK).replace(day, (number) => number - 7);
    return `UPDATE events SET event = '${older.replaceAll("'", "''")}' WHERE room = ${row.room} AND number = ${row.number};`;
  });
  query(`BEGIN; ${updates.join("\n")} COMMIT;`);
}

test("an hour with thirty pupils, and the week after", async ({ tengen, club, person }) => {
  test.setTimeout(420_000);
  const { teacher, script, code, link, scripted, tablet } = await club();
  const taps = {};
  const step = (name, work) =>
    test.step(name, async () => {
      const before = teacher.taps;
      await work();
      taps[name] = teacher.taps - before;
    });
  taps["make the class"] = teacher.taps;
  let server = tengen;
  const line = await poorLine(tengen.address);
  let [ana, ben, chloe, others] = [];

  await step("join", async () => {
    ana = await tablet("Ana");
    chloe = await tablet("Chloe", line.address + new URL(link).hash);
    ben = await person(`${tengen.address}#join`, TABLET);
    await ben.picture("pupil-code");
    await ben.type(
      "The code from your teacher",
      `${code.slice(0, 3).toLowerCase()} ${code.slice(3)}`,
    );
    await ben.sees("Who are you?");
    await expect(ben.main).not.toContainText("Ana");
    await ben.type("Your first name", "Ben");
    await ben.sees("Your teacher will let you in.");
    await ben.picture("pupil-knocking");
    // The last is late, and a third of the rest type the code.
    const joining = FIRST_NAMES.slice(3, -1).map((name, index) =>
      scripted(name, index % 3 ? undefined : ""),
    );
    others = await Promise.all(joining);
    await teacher.sees("10 at the door.");
    await teacher.picture("teacher-door");
    await expectAccessible(teacher.page);
    await teacher.press("Let all 10 in");
    await teacher.sees("29 of 29 pupils here");
    await ben.sees("Wait for your teacher.");
    await ben.picture("pupil-waiting");
    await expectAccessible(ben.page);
  });
  const tablets = [ana, ben, chloe];
  const allShow = (wanted) =>
    Promise.all(
      tablets.map(({ board }) => expect.poll(() => board.rows().catch(() => [])).toEqual(wanted)),
    );

  await teacher.page.goto(tengen.address + teachLink(PROBLEM));
  await teacher.sees("Tuesday club");
  await teacher.press("To the class");

  await step("show", async () => {
    await teacher.open("Show");
    await teacher.picture("teacher-show");
    await teacher.press("Untitled set");
    await allShow(CAPTURE);
    await expect(ana.board.sentence).toContainText("Capture the white stone.");
    const { board } = await others[0].listen({ room: others[0].view.show.board });
    expect(JSON.stringify(board)).not.toMatch(/TE\[|\[cd\]/);
    await teacher.board.hover("C7");
    await expect
      .poll(
        async () =>
          (await others[0].listen({ room: others[0].view.show.board })).board.sight.pointer,
      )
      .toBe(point("C7"));
    await ana.picture("pupil-following");
  });

  await step("ask", async () => {
    await teacher.press("Ask everyone");
    for (const { board } of tablets) {
      await expect(board.sentence).toContainText("Tap the board");
      await board.tap("C6");
    }
    await expect(ana.board.sentence).toContainText("You chose C6");
    await ana.picture("pupil-asked");
    await expectAccessible(ana.page);
    await everyone(others, ({ show }) => show.poll);
    const vote = (pupil, index) =>
      pupil.do({ kind: "vote", poll: pupil.view.show.poll, point: point(index < 6 ? "D6" : "C6") });
    await Promise.all(others.map(vote));
    await teacher.sees("29 of 29 have answered.");
    await teacher.press("Show the answers");
    const numbers = async () => {
      const { board } = await others[0].listen({ room: others[0].view.show.board });
      return board.sight.spots
        .filter(({ text, tone }) => text && tone === "accent")
        .map(({ text, points }) => [points[0], text]);
    };
    await expect.poll(numbers).toEqual([
      [point("C6"), "23"],
      [point("D6"), "6"],
    ]);
    await teacher.picture("teacher-answers");
    await expectAccessible(teacher.page);
    await teacher.press("Clear the answers");
  });

  await step("hand over the stones", async () => {
    await teacher.press("Hand over the stones");
    await teacher.press("Ben");
    await expect(ben.board.sentence).toContainText("Your turn!");
    await ana.board.tap("G3");
    await ben.board.tap("C6");
    await allShow(rows(".........", "..X......", ".X.X.....", "..X......"));
    await teacher.press("Take the stones back");
    await expect(ben.board.sentence).not.toContainText("Your turn!");
    await teacher.press("To the class");
  });

  await step("solve", async () => {
    await teacher.open("Solve");
    await teacher.press("Give a set");
    await expect(teacher.dialog.locator(".page-picture")).toHaveCount(1);
    await teacher.picture("teacher-giving");
    await teacher.press("Give to everyone");
    for (const { main } of tablets) {
      await expect(main).toContainText("1 of 1");
    }
    await ana.picture("pupil-solving");
    await ana.board.tap("C6");
    await ana.press("Done");
    await ana.sees("Wait for your teacher.");
    for (const wrong of ["D6", "B6"]) {
      await ben.board.tap(wrong);
      await ben.press("Try again");
    }
    await teacher.sees("Ben is stuck on 1.");

    line.cut();
    await chloe.board.tap("C6");
    await chloe.press("Done");
    await chloe.sees("Your work is kept.");

    const [set] = (await script.look()).sets;
    const [key] = Object.keys(set.work[await idOf(script, "Ana")].attempts);
    const attemptOf = (index) =>
      index < 6 ? { outcome: "later", wrong: { moves: [point("D6")] } } : { outcome: "right" };
    await Promise.all(
      others.map((pupil, index) =>
        pupil.do({
          kind: "work",
          set: set.id,
          work: { attempts: { [key]: attemptOf(index) }, isDone: true },
        }),
      ),
    );
    await teacher.sees("27 of 29 have finished.");
    line.isUp = true;
    await teacher.sees("28 of 29 have finished.");
    await teacher.picture("teacher-grid");
    await expectAccessible(teacher.page);
  });

  await step("show the wrong moves", async () => {
    await teacher.press("Problem 1");
    await teacher.sees("D6 × 7");
    await teacher.picture("teacher-mistakes");
    await teacher.press("To the class");
  });

  const ids = Object.fromEntries((await script.look()).pupils.map(({ name, id }) => [name, id]));
  await script.do({ kind: "pair", black: ids.Ana, white: ids.Chloe, handicap: 0 });
  const pairsToday = async () =>
    (await script.look()).games.map(({ black, white }) => `${[black, white].sort()}`);

  await step("first round", async () => {
    await teacher.open("Play");
    await teacher.sees("Start 15 games");
    await teacher.picture("teacher-pairs");
    await teacher.press("Start 15 games");
    await expect(teacher.page.locator(".wall li")).toHaveCount(15);
    await everyone(others, ({ game }) => game);
    await expect(ana.board.sentence).toContainText("You play Black");
    await ana.board.tap("D1");
    await expect.poll(() => chloe.board.moveNumber()).toBe(1);
    await playScripted(others, 4);
    await ana.press("Help");
    await teacher.sees("Ana asks for help.");
    await teacher.picture("teacher-wall");
    await expectAccessible(teacher.page);
    await chloe.picture("pupil-playing");
    await teacher.press("Helped");
  });

  await step("all goes wrong", async () => {
    const wall = () =>
      teacher.page
        .locator(".wall .blacks")
        .evaluateAll((paths) => paths.map((path) => path.getAttribute("d")));
    const [before] = await wall();
    line.cut();
    await chloe.board.tap("E1");
    await server.kill();
    await teacher.sees("No connection.");
    await teacher.picture("teacher-offline");
    server = await startTengen({ port: tengen.port, data: tengen.data });
    await teacher.page.reload();
    await expect(teacher.page.locator(".wall li")).toHaveCount(15);
    await expect.poll(async () => (await wall())[0]).toBe(before);
    line.isUp = true;
    await expect.poll(() => ana.board.moveNumber()).toBe(2);
    await chloe.page.reload();
    await expect.poll(() => chloe.board.moveNumber().catch(() => 0)).toBe(2);
  });

  await step("pause", async () => {
    await teacher.press("Pause everyone");
    await ana.sees("Stop, and look at your teacher.");
    await ana.picture("pupil-paused");
    await teacher.press("Carry on");
    await expect(ana.board.sentence).toContainText("Your turn");
  });

  await step("settle a count", async () => {
    const moves = "D2 E2 D3 E3 D4 E4 D5 E5 D6 E6 D7 E7 D8 E8 D9 E9 pass A5 pass pass".split(" ");
    for (const [index, move] of moves.entries()) {
      const { board } = index % 2 ? chloe : ana;
      await expect.poll(() => board.moveNumber()).toBe(2 + index);
      await (move === "pass" ? board.play(move) : board.tap(move));
    }
    const dead = ({ board }) => board.evaluate(({ game }) => game.dead);
    await expect.poll(() => dead(chloe)).toEqual(["A5"]);
    await chloe.board.tap("A5");
    await expect.poll(() => dead(ana)).toEqual([]);
    await ana.board.tap("A5");
    await expect.poll(() => dead(chloe)).toEqual(["A5"]);
    await ana.picture("pupil-counting");
    await teacher.press(/They disagree on the count/);
    await teacher.picture("teacher-game");
    await teacher.sees("Settle the count");
    await expect(teacher.board.button("End by the estimate")).toBeHidden();
    await teacher.press("More");
    await teacher.sees("End by the estimate");
    await teacher.press("More");
    await teacher.press("Settle the count");
    await teacher.picture("teacher-settling");
    await teacher.press("Settle it like this");
    await ana.sees("The teacher settled the count.");
    await expect(chloe.board.sentence).toContainText("You won");
    await chloe.picture("pupil-result");
    await teacher.press("To the class");
    await teacher.sees("Chloe beat Ana by 14.5");
  });

  await step("second round", async () => {
    await ben.press("Resign");
    await ben.press("Resign");
    for (const pupil of others) {
      await pupil.act(pupil.view.game.room, { kind: "resign" });
    }
    others.push(await scripted(FIRST_NAMES.at(-1)));
    await expect(teacher.page.locator(".wall li")).toHaveCount(0);
    await teacher.sees(FIRST_NAMES.at(-1));
    await teacher.sees("Start 15 games");
    await teacher.press("Start 15 games");
    await expect.poll(async () => new Set(await pairsToday()).size).toBe(30);
    await everyone(others, ({ game }) => game && !game.result);
    await playScripted(others, 6);
  });

  await step("the bell", async () => {
    await teacher.press("End all games");
    await teacher.press("End all games");
    await expect(teacher.page.locator(".finished li")).toHaveCount(30, { timeout: 90_000 });
    await ana.sees("The teacher ended the game.");
    const results = (await script.look()).games.slice(15).map(({ result }) => result);
    expect(results.filter((result) => /^[BW]\+\d+$/.test(result)).length).toBeGreaterThanOrEqual(
      12,
    );
    await teacher.picture("teacher-finished");
  });

  await step("review", async () => {
    await teacher.press("Chloe beat Ana by 14.5");
    await teacher.press("Review with the class");
    await expect(teacher.page).toHaveURL(/review\/why/);
    await expect.poll(() => teacher.board.moveNumber()).toBe(22);
    await allShow(await teacher.board.rows());
    await teacher.page.reload();
    await teacher.sees("Tuesday club sees this board.");
    await teacher.page.keyboard.press("Home");
    await allShow(rows());
    await teacher.page.keyboard.press("End");
    await teacher.picture("teacher-review");
    await teacher.press("Stop showing");
    await teacher.press("To the class");
  });

  await step("the next week", async () => {
    const pages = [teacher, ...tablets].map(({ page }) => page);
    await Promise.all(pages.map((page) => page.goto("about:blank")));
    for (const pupil of others) {
      pupil.leave();
    }
    await server.stop();
    ageByAWeek(tengen.data);
    server = await startTengen({ port: tengen.port, data: tengen.data });

    await ben.page.goto(tengen.address);
    await expect(ben.main).toContainText("1 of 1");
    await ben.board.tap("C6");
    await ben.press("Done");
    await ben.sees("There is no lesson now.");
    await ben.page.goto("about:blank");

    await teacher.page.goto(`${tengen.address}#class`);
    await teacher.sees("0 of 30 pupils here");
    await ana.page.goto(tengen.address);
    await ana.sees("Hello, Ana!");
    // For Chloe the laptop has another address, so her tablet is as good as new.
    await chloe.page.goto(link);
    await chloe.sees("Been here before?");
    await chloe.picture("pupil-names");
    await chloe.press("Chloe");
    await teacher.press("Let in");
    await teacher.sees("2 of 30 pupils here");
    await teacher.open("Play");
    await teacher.press("Start their game");
    await expect(ana.board.sentence).toContainText("You play Black");
    await ana.press("Resign");
    await ana.press("Resign");
  });

  await step("term", async () => {
    await teacher.open("Term");
    const weeksOf = (name) =>
      teacher.page.locator(".term.unprinted tr", { hasText: new RegExp(name) }).locator(".week");
    await expect(weeksOf("Ana")).toHaveText([
      /✓\s*1 solved\s*won 0 of 1\s*step 9/,
      /✓\s*won 0 of 1\s*step 8/,
    ]);
    await expect(weeksOf("Chloe")).toHaveText([
      /✓\s*1 solved\s*won 1 of 1\s*step 11/,
      /✓\s*won 1 of 1\s*step 12/,
    ]);
    await expect(weeksOf("Ben")).toHaveText([/✓\s*won 0 of 1/, /–\s*1 solved/]);
    await expect(teacher.page.locator(".term.unprinted tbody tr")).toHaveCount(30);
    await teacher.picture("teacher-term");
    await expectAccessible(teacher.page);
    teacher.taps++;
    const sheet = await spreadsheetFrom(teacher.page);
    expect(sheet.map((row) => row.length)).toEqual(Array(31).fill(12));
    expect(sheet).toContainEqual(["Chloe", 12, 1, 1, 1, 1, 11, 1, 0, 1, 1, 12]);

    await teacher.open("Play");
    await teacher.press("中文");
    await teacher.page.setViewportSize({ width: 390, height: 844 });
    await teacher.open("学期");
    await expect(weeksOf("Ana").last()).toBeInViewport({ ratio: 0.9 });
    const heading = await teacher.page.locator(".term.unprinted thead").boundingBox();
    expect(heading.height, "a heading of one line").toBeLessThan(36);

    await ana.press("Ana");
    await expect(ana.dialog).toContainText("You are on step 8");
    await expect(ana.dialog.locator("tr")).toHaveCount(2);
    await ana.picture("pupil-term");
  });

  await step("a pupil's own games", async () => {
    const kept = async () =>
      Object.values(await storedIn(ana.page, "entries")).filter(({ side }) => side);
    const sides = (await kept()).map(({ side, summary }) => summary[side]);
    expect(sides).toEqual(["Ana", "Ana", "Ana"]);
    await ana.page.keyboard.press("Escape");
    await ana.page.goto(`${tengen.address}#learn/mistakes`);
    await ana.sees("not reviewed yet");
    await ana.page.goto(`${tengen.address}#pupil`);
    await ana.press("Ana");
    await ana.press("I am not Ana");
    await ana.press("Ben");
    await expect.poll(kept).toEqual([]);
  });

  line.close();
  await server.stop();
  console.log("The teacher's taps:", taps);
});
