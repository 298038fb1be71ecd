// @ts-check
// Runs the node:test files of one folder of `tests`. Node 20 takes no patterns, and 22 no folders.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../build/shell.js";

const [name = "", ...options] = process.argv.slice(2);
const files = readdirSync(join(root, "tests", name))
  .filter((file) => file.endsWith(".test.js"))
  .map((file) => join("tests", name, file));
run(process.execPath, ["--test", "--test-reporter=spec", ...options, ...files]);
