// A shared board on a server. Only its latest state matters, so what is overtaken is never sent.

import { asFailure } from "../../api/errors.ts";
import { randomNumber } from "../../api/random.ts";
import type { RoomAddress } from "../live/address.ts";
import { Announcer } from "../live/announcer.ts";
import { listen, lookAt, type Subscriber } from "../live/listener.ts";
import {
  type Fault,
  isWorthRetrying,
  type Question,
  request,
  retryDelay,
} from "../live/requests.ts";
import { delay } from "../work.ts";
import type { Sight } from "./sight.ts";

/** A pointer that sweeps across the board is sent no more often. A move does not wait. */
const PAUSE_MILLISECONDS = 60;

interface BoardNews {
  number: number;
  stamp: number;
  record?: string;
  isGuestsRecord: boolean;
  author: number;
  sight: Sight;
}

export interface Shown {
  record: string;
  sight: Sight;
}

export class BoardRoom extends Announcer implements Subscriber {
  readonly isUrgent = false;
  /** As the server has it. The record is empty until something has been shown. */
  latest: (BoardNews & Shown) | undefined;
  mayMove = false;
  /** The code of what keeps it from being live. */
  trouble: string | undefined;
  /** Grows whenever another page has changed the record or the place, or has overtaken this one. */
  othersSteps = 0;
  readonly #author = randomNumber();
  #wanted: (Shown & { seen: number }) | undefined;
  #isSending = false;
  #endPause: (() => void) | undefined;
  #wasBehind = false;
  #following: AbortSignal | undefined;
  #stopListening: (() => void) | undefined;

  constructor(readonly address: RoomAddress) {
    super();
  }

  get server(): string {
    return this.address.server;
  }

  get question(): Question {
    const { room, secret } = this.address;
    return { room, secret, after: this.latest?.number, stamp: this.latest?.stamp };
  }

  /** Where somebody at another page is pointing. */
  get othersPointer(): number | undefined {
    return this.latest?.author === this.#author ? undefined : this.latest?.sight.pointer;
  }

  follow(signal: AbortSignal): void {
    if (!signal.aborted) {
      this.#following = signal;
      this.#stopListening = listen(this);
      signal.addEventListener("abort", this.#stopListening);
    }
  }

  hear(answer: { board: BoardNews; mayMove: boolean } | Fault): void {
    if ("error" in answer) {
      this.#stopListening?.();
      this.#setTrouble(answer.error.code);
      return;
    }
    this.mayMove = answer.mayMove;
    // An answer may have been overtaken. If the next says the same, the server has gone back.
    const isBehind = answer.board.number < (this.latest?.number ?? 0);
    this.#wasBehind = isBehind && !this.#wasBehind;
    if (!this.#wasBehind) {
      this.#take(answer.board);
    }
  }

  lose(): void {
    this.#setTrouble("unreachable");
  }

  show(shown: Shown): void {
    this.#wanted = { ...shown, seen: this.latest?.number ?? 0 };
    if (shown.record !== this.latest?.record || shown.sight.place !== this.latest.sight.place) {
      this.#endPause?.();
    }
    void this.#send();
  }

  #setTrouble(code: string): void {
    this.trouble = code;
    this.announce();
  }

  #take(news: BoardNews): void {
    const before = this.latest;
    const hasMoved = news.stamp !== before?.stamp || news.sight.place !== before.sight.place;
    if (news.author !== this.#author && hasMoved) {
      this.#wanted = undefined;
      this.othersSteps++;
    }
    if (news.number !== before?.number || hasMoved || this.trouble) {
      this.latest = { ...news, record: news.record ?? before?.record ?? "" };
      this.trouble = undefined;
      this.announce();
    }
  }

  async #send(): Promise<void> {
    if (this.#isSending) {
      return;
    }
    this.#isSending = true;
    for (let failures = 0; this.#wanted && !this.#following?.aborted; ) {
      const move = new Promise<void>((resolve) => {
        this.#endPause = resolve;
      });
      failures = (await this.#sendOne(this.#wanted)) ? 0 : failures + 1;
      await (failures > 0
        ? delay(retryDelay(failures))
        : Promise.race([move, delay(PAUSE_MILLISECONDS)]));
    }
    this.#isSending = false;
  }

  /** Returns whether that has settled it. */
  async #sendOne(wanted: Shown & { seen: number }): Promise<boolean> {
    const { server, room, secret } = this.address;
    const record = wanted.record === this.latest?.record ? undefined : wanted.record;
    const body = { room, secret, stamp: this.latest?.stamp };
    const showing = { ...wanted, record, author: this.#author };
    try {
      const { board } = await request<{ board: BoardNews }>(server, "show", { ...body, showing });
      this.#forget(wanted);
      if (board.number > (this.latest?.number ?? 0)) {
        this.#take(board);
      }
    } catch (thrown) {
      const { code } = asFailure(thrown, "unreachable");
      if (isWorthRetrying(code)) {
        return false;
      }
      this.#forget(wanted);
      await this.#giveWay(code);
    }
    this.announce();
    return true;
  }

  #forget(wanted: Shown): void {
    this.#wanted = this.#wanted === wanted ? undefined : this.#wanted;
  }

  async #giveWay(code: string): Promise<void> {
    if (code === "stale") {
      await lookAt([this], false).catch(() => undefined);
      this.othersSteps++;
    } else {
      this.trouble = code;
    }
  }
}
