// What the tests of classes share: a teacher and tablets in real browsers, beside scripted pupils.

import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { joinClass, Member } from "../../tools/serve/class.js";
import { storedIn } from "./app-support.js";
import { test as base } from "./live-support.js";
import { BoardDriver, expect } from "./support.js";
import { scanScreen, sgfOf, teachLink } from "./teach-support.js";

export const rows = (...stones) => [...stones, ...Array(9 - stones.length).fill(".........")];
/** White's stone at C7 has one liberty, at C6. */
export const CAPTURE = rows(".........", "..X......", ".XOX.....");
export const PROBLEM = sgfOf(CAPTURE, "XP[marked]C[Capture the white stone.];B[cd]TE[1]");

export const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true };

/** A person at a page. It counts their taps. */
export class Person {
  taps = 0;

  constructor(page) {
    this.page = page;
    this.board = new BoardDriver(page);
    this.main = page.getByRole("main");
    this.dialog = page.getByRole("dialog");
  }

  /** Presses a button or a link, in the dialog if one is open. */
  async press(name) {
    const within = (await this.dialog.isVisible()) ? this.dialog : this.page;
    const options = { name, exact: typeof name === "string" };
    const target = within.getByRole("button", options).or(within.getByRole("link", options));
    this.taps++;
    await target.last().click();
  }

  /** Goes to a part of the class. */
  async open(part) {
    this.taps++;
    await this.page.locator(".class-top").getByRole("link", { name: part }).click();
  }

  async type(label, text) {
    await this.page.getByLabel(label).fill(text);
    await this.page.keyboard.press("Enter");
    this.taps++;
  }

  choose(label, option) {
    return this.dialog.getByLabel(label).first().selectOption({ label: option });
  }

  sees(text) {
    return expect(this.page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  }

  /** With SCREENSHOTS set to a folder, each screen is saved there to be looked at. */
  async picture(name) {
    const folder = process.env.SCREENSHOTS;
    if (folder) {
      mkdirSync(folder, { recursive: true });
      await this.page.waitForTimeout(500);
      await this.page.screenshot({ path: join(folder, `${name}.png`) });
    }
  }
}

/** The class as its teacher's page has made it, with a script that holds the same key. */
async function classOf(teacher, address) {
  await teacher.sees("Scan the code");
  const stored = Object.entries(await storedIn(teacher.page, "progress"));
  const [key, { secret }] = stored.find(([each]) => each.startsWith("class."));
  const script = new Member(address, key.slice("class.".length), secret);
  script.view = await script.look();
  return { script, code: script.view.code, link: await scanScreen(teacher.page, 1366) };
}

export const test = base.extend({
  person: ({ profile }, use) => use(async (...where) => new Person(await profile(...where))),

  /** Makes a class from a teacher's page. */
  club: async ({ tengen, person }, use) => {
    const scripts = [];
    await use(async ({ address = tengen.address, ...options } = {}) => {
      const teacher = await person(`${address}#teach`, options);
      await teacher.press("Class");
      await teacher.sees("Teach a live class");
      await teacher.picture("teacher-new");
      await teacher.type("Name of a new class", "Tuesday club");
      const club = await classOf(teacher, tengen.address);
      const scripted = async (name, pass) => {
        scripts.push(await joinClass(club.script, name, pass));
        return scripts.at(-1);
      };
      const tablet = async (name, link = club.link) => {
        const pupil = await person(link, TABLET);
        await pupil.type("Your first name", name);
        await pupil.sees(`Hello, ${name}!`);
        return pupil;
      };
      return { ...club, teacher, scripted, tablet };
    });
    for (const script of scripts) {
      script.leave();
    }
  },
});

/** The id of a pupil, once the class has them. */
export async function idOf(script, name) {
  return (await script.look()).pupils.find((pupil) => pupil.name === name).id;
}

/** The files in what a button downloads, as text by name. */
export async function unzipped(page, press) {
  const download = page.waitForEvent("download");
  await press();
  const files = Object.entries(unzipSync(readFileSync(await (await download).path())));
  return Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

export async function giveProblem({ teacher }, address) {
  await teacher.page.goto(address + teachLink(PROBLEM));
  await teacher.press("To the class");
  await teacher.open("Solve");
  await teacher.press("Give a set");
  await expect(teacher.dialog.locator(".page-picture")).toHaveCount(1);
  await teacher.press("Give to everyone");
}
