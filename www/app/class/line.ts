// A member's connection to a class: their view of it, and their orders on the way there.

import { asFailure } from "../../api/errors.ts";
import { randomNumber } from "../../api/random.ts";
import {
  Announcer,
  delay,
  type Fault,
  isWorthRetrying,
  listen,
  request,
  retryDelay,
  type Subscriber,
} from "../../element/host.ts";
import { serverOfSite } from "../live/server.ts";
import type { Order, Term } from "./protocol.ts";

const UNREACHABLE = "unreachable";
const SECRET_LENGTH = 26;

/** The code of what a request was rejected with. */
export function faultOf(thrown: unknown): string {
  return asFailure(thrown, UNREACHABLE).code;
}

export function newSecret(): string {
  return Array.from({ length: SECRET_LENGTH }, () => (randomNumber() % 36).toString(36)).join("");
}

export class Line<View> extends Announcer implements Subscriber {
  readonly server = serverOfSite() ?? "";
  /** There is none until the server has answered. */
  view: View | undefined;
  /** `unreachable`, or the code of something final. */
  trouble: string | undefined;
  /** How many orders have yet to be confirmed. */
  unconfirmed = 0;
  #known: { after?: number; tag?: string; set?: string } = {};
  #clockOffset = 0;
  #orders: Promise<unknown> = Promise.resolve();
  #stopListening: (() => void) | undefined;

  /** One that is urgent stays here while its page is hidden. */
  constructor(
    readonly room: string,
    readonly secret: string,
    readonly isUrgent = false,
  ) {
    super();
  }

  get question(): Subscriber["question"] {
    return { room: this.room, secret: this.secret, ...this.#known };
  }

  /** By the server's clock. */
  get now(): number {
    return Date.now() + this.#clockOffset;
  }

  get isOffline(): boolean {
    return this.trouble === UNREACHABLE;
  }

  /** Whether the class is gone, or no longer knows this device. */
  get isClosed(): boolean {
    return this.trouble !== undefined && !this.isOffline;
  }

  follow(signal: AbortSignal): void {
    if (!signal.aborted) {
      this.#stopListening = listen(this);
      signal.addEventListener("abort", this.#stopListening);
    }
  }

  /** The set whose work a teacher's view is to hold. With none, it is the latest. */
  watch(set: string | undefined): void {
    if (set !== this.#known.set && !this.isClosed) {
      this.#known.set = set;
      listen(this);
    }
  }

  hear(answer: { number: number; tag: string; class?: View } | Fault, now: number): void {
    this.#clockOffset = now - Date.now();
    if ("error" in answer) {
      this.#stopListening?.();
      this.trouble = answer.error.code;
      this.announce();
      return;
    }
    Object.assign(this.#known, { after: answer.number, tag: answer.tag });
    if (answer.class || this.trouble) {
      this.view = answer.class ?? this.view;
      this.trouble = undefined;
      this.announce();
    }
  }

  lose(): void {
    if (!this.trouble) {
      this.trouble = UNREACHABLE;
      this.announce();
    }
  }

  /** Orders go one at a time, and for as long as it takes. It resolves with the code of a refusal. */
  order(order: Order): Promise<string | undefined> {
    const sent = this.#orders.then(() => this.#send(order));
    this.#orders = sent;
    this.unconfirmed++;
    this.announce();
    return sent.finally(() => {
      this.unconfirmed--;
      this.announce();
    });
  }

  async #send(order: Order): Promise<string | undefined> {
    const id = randomNumber();
    for (let failures = 0; ; failures++) {
      await delay(retryDelay(failures));
      try {
        await this.ask("order", { id, order });
        return undefined;
      } catch (thrown) {
        const code = faultOf(thrown);
        if (!isWorthRetrying(code)) {
          return code;
        }
      }
    }
  }

  /** Asks once. Rejects with the server's code. */
  ask<Reply>(route: string, body: object = {}): Promise<Reply> {
    return request(this.server, route, { room: this.room, secret: this.secret, ...body });
  }

  readTerm(pupil?: number): Promise<{ term: Term; keptDays: number }> {
    return this.ask("read", { pupil });
  }

  async readSet(set: string): Promise<string> {
    return (await this.ask<{ sgf: string }>("read", { set })).sgf;
  }
}
