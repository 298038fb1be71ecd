// @ts-check
// `cargo test`, with the ignored tests whose data or program is on this machine.
// Those that cannot run show as ignored. Arguments go to cargo.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { output, root, run } from "../build/shell.js";
import { KATAGO } from "./katago.js";

/** What the ignored tests need, and a part of each such test's name. */
const NEEDS = [
  { name: "../shared/data", isHere: existsSync(join(root, "../shared/data")), tests: ["real_"] },
  {
    name: "GNU Go",
    isHere: ["gnugo", "/usr/games/gnugo"].some((program) => output(program, ["--version"])),
    tests: ["referee::", "gnu_go"],
  },
  { name: "KataGo", isHere: existsSync(KATAGO), tests: ["katago::"] },
];

const command = ["test", ...process.argv.slice(2)];
const missing = NEEDS.filter(({ isHere }) => !isHere);
if (missing.length === 0) {
  run("cargo", [...command, "--", "--include-ignored"]);
} else {
  run("cargo", command);
  const possible = NEEDS.flatMap(({ isHere, tests }) => (isHere ? tests : []));
  if (possible.length > 0) {
    run("cargo", [...command, "--", "--ignored", ...possible]);
  }
  console.log(`Skipped the tests that need ${missing.map(({ name }) => name).join(", ")}.`);
}
