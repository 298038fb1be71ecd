// @ts-check
// Just enough HTTP/1.1. Node's own client would take more of the two cores than the server does.

import { connect } from "node:net";
import { LOOPBACK } from "../../serve/network.js";

/** The server closes a connection after 30 idle seconds. */
const LONGEST_REST = 20_000;
const buffer = Buffer.alloc(1 << 16);

export class Connection {
  #received = "";
  /** @type {{ resolve(reply: any): void, reject(error: Error): void } | undefined} */
  #waiting;
  #socket;

  /** @param {number} port */
  constructor(port) {
    /** @param {number} length */
    const callback = (length) => {
      this.#take(buffer.toString("latin1", 0, length));
      return true;
    };
    this.#socket = connect({ host: LOOPBACK, port, noDelay: true, onread: { buffer, callback } });
    this.#socket.on("error", (error) => this.#waiting?.reject(error));
    this.#socket.on("end", () => this.#waiting?.reject(new Error("The server hung up.")));
  }

  /** @param {string} text */
  #take(text) {
    this.#received += text;
    const body = this.#received.indexOf("\r\n\r\n") + 4;
    const length = Number(this.#received.match(/content-length: (\d+)/)?.[1]);
    if (body >= 4 && this.#received.length >= body + length) {
      const [reply, waiting] = [this.#received, this.#waiting];
      [this.#received, this.#waiting] = ["", undefined];
      if (reply.startsWith("HTTP/1.1 200")) {
        waiting?.resolve(JSON.parse(reply.slice(body)));
      } else {
        waiting?.reject(new Error(reply));
      }
    }
  }

  /**
   * Any status but 200 is an error.
   * @param {string} path
   * @param {object} [body] in ASCII. With none, it is a GET.
   * @param {string} [sender] the address that a proxy would name
   * @returns {Promise<any>}
   */
  ask(path, body, sender = LOOPBACK) {
    const json = body ? JSON.stringify(body) : "";
    const head = `/api/${path} HTTP/1.1\r\nhost: bench\r\nx-forwarded-for: ${sender}`;
    this.#socket.write(
      `${body ? "POST" : "GET"} ${head}\r\ncontent-length: ${json.length}\r\n\r\n${json}`,
    );
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
    });
  }

  /** What it was waiting for is never answered. */
  close() {
    this.#waiting = undefined;
    this.#socket.destroy();
  }
}

/** As many connections as there are requests at once, so that no request waits for another. */
export class Pool {
  /** @type {{ connection: Connection, since: number }[]} */
  #idle = [];

  /** @param {number} port */
  constructor(port) {
    this.port = port;
  }

  /** @type {Connection["ask"]} */
  async ask(...request) {
    if (performance.now() - (this.#idle.at(-1)?.since ?? 0) > LONGEST_REST) {
      this.close();
    }
    const connection = this.#idle.pop()?.connection ?? new Connection(this.port);
    const reply = await connection.ask(...request);
    this.#idle.push({ connection, since: performance.now() });
    return reply;
  }

  close() {
    for (const { connection } of this.#idle.splice(0)) {
      connection.close();
    }
  }
}
