// @ts-check
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** A program that speaks the Go Text Protocol on its standard streams. */
export class GtpClient {
  #child;
  #lines;

  /** @param {string[]} command the program and its arguments */
  constructor([program = "", ...args]) {
    this.name = program;
    this.#child = spawn(program, args, { stdio: ["pipe", "pipe", "ignore"] });
    // A program that is missing or has died shows as the end of its output.
    this.#child.on("error", () => {});
    this.#child.stdin.on("error", () => {});
    this.#lines = createInterface({ input: this.#child.stdout })[Symbol.asyncIterator]();
  }

  /**
   * Returns the reply's text, and throws if the command fails.
   * @param {string} command
   * @returns {Promise<string>}
   */
  async ask(command) {
    this.#child.stdin.write(`${command}\n`);
    let reply = "";
    for (;;) {
      const { value: line, done } = await this.#lines.next();
      if (done) {
        throw new Error(`${this.name} gave no answer to "${command}"`);
      }
      if (line === "" && reply !== "") {
        break;
      }
      reply += line && `${line}\n`;
    }
    if (!reply.startsWith("=")) {
      throw new Error(`${this.name} refused "${command}": ${reply.trim()}`);
    }
    return reply.slice(1).trim();
  }

  close() {
    this.#child.stdin.end("quit\n");
  }
}
