// With large text on a phone, nothing that a pupil or a teacher sees runs off the side of the screen.

import { giveProblem, PROBLEM, test } from "./class-support.js";
import { expect } from "./support.js";
import { linkInDialog, teachLink } from "./teach-support.js";

const PHONES = [
  { width: 390, height: 844, textSize: 24 },
  { width: 320, height: 640, textSize: 32 },
];
const LONG_NAME = "Maximiliane";

/** In pixels, for the page and for its dialog. */
function overhangs() {
  const parts = [document.documentElement, document.querySelector("body > dialog")];
  return parts.map((part) => part.scrollWidth - part.clientWidth);
}

/** Gives a function that waits for a text, and then measures the screen that shows it. */
async function measuring(person) {
  const { page } = person;
  const session = await page.context().newCDPSession(page);
  return async (text) => {
    await person.sees(text);
    for (const { textSize, ...viewport } of PHONES) {
      await page.setViewportSize(viewport);
      await session.send("Page.setFontSizes", { fontSizes: { standard: textSize } });
      await expect(page.locator("html")).toHaveCSS("font-size", `${textSize}px`);
      expect.soft(await page.evaluate(overhangs), `${text} at ${textSize} px`).toEqual([0, 0]);
    }
  };
}

test("a class fits, for the pupil and the teacher", async ({ club, person, tengen }) => {
  const made = await club();
  const { teacher, code, scripted } = made;
  const pupil = await person(`${tengen.address}#join`);
  const [pupilSees, teacherSees] = [await measuring(pupil), await measuring(teacher)];
  await pupilSees("Join a class");
  await pupil.type("The code from your teacher", code);
  await pupilSees("Who are you?");
  await pupil.type("Your first name", LONG_NAME);
  await teacherSees("1 at the door.");
  await teacher.press("Let in");
  await pupil.press("Help");
  await pupilSees("Hand is up");
  await pupil.press(LONG_NAME);
  await pupilSees("You are on step");
  await pupil.press("Close");

  await giveProblem(made, tengen.address);
  await pupilSees("1 of 1");
  await teacherSees("0 of 1 have finished.");
  await scripted("Ben");
  await teacher.open("Play");
  await teacherSees("Start their game");
  await teacher.press("Start their game");
  await pupilSees("Resign");
  await teacher.press("Pause everyone");
  await pupilSees("Stop, and look");
  await teacher.open("Term");
  await teacherSees("Step now");
});

test("a set fits, from the editor to homework and its results", async ({ person, server }) => {
  const teacher = await person(`${server.origin}/site/${teachLink(PROBLEM)}`);
  const teacherSees = await measuring(teacher);
  await teacher.press("Set up");
  await teacherSees("Plays next");
  await teacher.press("Add a page");
  await teacher.press("From the course");
  await teacherSees("Add the whole lesson");
  await teacher.press("Add the whole lesson");
  await teacher.press("All pages");
  await teacherSees("Title of the set");
  await teacher.press("Hand out");
  await teacherSees("Copy link");

  const pupil = await person(await linkInDialog(teacher.page));
  const pupilSees = await measuring(pupil);
  await pupilSees("Show answer");
  await pupil.press("All pages");
  await pupilSees("Start again");
  await pupil.press("Hand in");
  await pupilSees("Make my code");
  await pupil.type("Your name", LONG_NAME);
  await pupilSees("Copy link");
  await teacher.page.goto(await linkInDialog(pupil.page));
  await teacherSees(`Added: ${LONG_NAME}.`);
});
