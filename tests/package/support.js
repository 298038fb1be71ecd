import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../tools/build/shell.js";

export const scratch = mkdtempSync(join(tmpdir(), "tengen-package-"));
after(() => rmSync(scratch, { recursive: true, force: true }));

/** Copies of the project build here too, so that its dependencies are not compiled again. */
export const sharedTarget = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

/** What a program prints. It must succeed. */
export function run(cwd, [program, args], options = {}) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    encoding: "utf8",
    ...options,
  });
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${stdout}\n${stderr}`);
  return stdout;
}

/** A repository with the working tree as its one commit, so that uncommitted work is tested. */
export function gitUrl() {
  const copy = join(scratch, "repository");
  const listed = run(root, [
    "git",
    ["ls-files", "-z", "--cached", "--others", "--exclude-standard"],
  ]);
  for (const file of listed.split("\0").filter((each) => each && existsSync(join(root, each)))) {
    mkdirSync(dirname(join(copy, file)), { recursive: true });
    cpSync(join(root, file), join(copy, file));
  }
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"];
  for (const args of [
    ["init"],
    ["add", "."],
    [...author, "commit", "--no-gpg-sign", "-m", "Copy"],
  ]) {
    run(copy, ["git", args]);
  }
  return pathToFileURL(copy).href;
}
