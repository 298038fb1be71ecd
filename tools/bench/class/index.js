// @ts-check
// A class in Chromium, against a server that it starts on loopback. It needs `npm run build:server`.
// Usage: npm run bench:class

import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { root, stop } from "../../build/shell.js";
import { chromiumPath, NO_CHROMIUM } from "../../check/browsers.js";
import { joinClass, makeClass } from "../../serve/class.js";
import { startTengen } from "../../serve/process.js";
import { joining } from "./joining.js";
import { showing } from "./showing.js";
import { wall } from "./wall.js";

const PUPILS = 60;
const PUPILS_IN_BROWSERS = 3;
const LAPTOP = { width: 1366, height: 768 };

const program = process.env.TENGEN_SERVER || join(root, "dist", "tengen");
if (!existsSync(program)) {
  stop("The server is not built. Build it with: npm run build:server");
}
const tengen = await startTengen({ program });
const browser = await chromium.launch({ executablePath: chromiumPath ?? stop(NO_CHROMIUM) });
const teacher = await makeClass(tengen.address);
const page = await browser.newPage({ viewport: LAPTOP, locale: "en", serviceWorkers: "block" });
await page.goto(`${tengen.address}#class/${teacher.room}/${teacher.secret}`);

const tablets = await joining(browser, teacher, PUPILS_IN_BROWSERS);
const names = Array.from({ length: PUPILS - tablets.length }, (_, index) => `Pupil ${index + 1}`);
const scripts = await Promise.all(names.map((name) => joinClass(teacher, name)));
await showing(page, scripts, tablets);

for (const tablet of tablets) {
  await tablet.close();
  scripts.push(await joinClass(teacher, `Pupil ${scripts.length + 1}`));
}
for (const [size, slowdown] of /** @type {const} */ ([
  [9, 1],
  [19, 1],
  [19, 4],
])) {
  await wall(page, teacher, scripts, { size, slowdown });
}

for (const member of [teacher, ...scripts]) {
  member.leave();
}
await browser.close();
await tengen.stop();
