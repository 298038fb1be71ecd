// @ts-check
// The trainer's lints and tests. It is a crate of its own, so it is built anew for them.

import { run } from "../build/shell.js";
import { ensureRust } from "../build/toolchain.js";

const TRAINER = ["--locked", "--manifest-path", "trainer/Cargo.toml"];

ensureRust();
run("cargo", ["clippy", ...TRAINER, "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["test", ...TRAINER]);
