// The class that this tab is teaching. It goes on from screen to screen, and after a reload.

import * as v from "valibot";
import { randomNumber } from "../../../api/random.ts";
import type { Piece } from "../../../ui/controls.ts";
import { TAUGHT_CLASS, type TaughtClass } from "../../library/progress/classes.ts";
import type { App, Companion } from "../../shell/app.ts";
import { Line } from "../line.ts";
import type { Order, StaffView } from "../protocol.ts";
import { classBar } from "./show/bar.ts";
import { Broadcast } from "./show/broadcast.ts";
import { type Part, type Teacher, tellRefusal } from "./teacher.ts";

const IN_TAB = { version: 1, shape: v.object({ room: v.string(), tab: v.number() }) };
const KEY = "teaching";

let current: Teaching | undefined;

class Teaching implements Teacher, Companion {
  readonly line: Line<StaffView>;
  readonly tab: number;
  part: Part = "pupils";
  broadcast: Broadcast | undefined;
  readonly #life = new AbortController();

  constructor(
    readonly app: App,
    room: string,
    secret: string,
  ) {
    const earlier = app.library.tab.read(KEY, IN_TAB);
    this.tab = earlier?.room === room ? earlier.tab : randomNumber();
    app.library.tab.write(KEY, IN_TAB, { room, tab: this.tab });
    this.line = new Line(room, secret, true);
    this.line.onChange(() => this.#takeNews(), this.signal);
    this.line.follow(this.signal);
    addEventListener(
      "beforeunload",
      (event) => this.line.unconfirmed > 0 && event.preventDefault(),
      { signal: this.signal },
    );
    app.companions.add(this);
  }

  get signal(): AbortSignal {
    return this.#life.signal;
  }

  get view(): StaffView {
    return this.line.view as StaffView;
  }

  async order(order: Order): Promise<boolean> {
    const { app } = this;
    app.notices.dismiss("class");
    const refusal = await this.line.order(order);
    if (refusal) {
      tellRefusal(app, refusal);
    }
    return !refusal;
  }

  async release(): Promise<void> {
    if (this.view.show) {
      await this.order({ kind: "stop-showing" });
    }
    if (this.view.isPaused) {
      await this.order({ kind: "pause", isOn: false });
    }
  }

  go(part: Part = this.part, ...more: (string | number)[]): void {
    this.app.showDialog(undefined);
    this.app.go(["class", this.line.room, part, ...more].join("/"));
  }

  keep(changes: Partial<TaughtClass>): void {
    const store = this.app.library.progress;
    const kept = store.read(TAUGHT_CLASS, this.line.room);
    if (kept) {
      store.write(TAUGHT_CLASS, this.line.room, { ...kept, ...changes });
    }
  }

  end(): void {
    this.#life.abort();
    this.broadcast?.end();
    this.app.companions.delete(this);
    this.app.library.tab.remove(KEY);
    this.app.update();
    current = undefined;
  }

  onChange(): void {
    this.broadcast?.keepUp();
  }

  slots(): Piece {
    return this.line.view && !this.line.isClosed ? classBar(this) : undefined;
  }

  #takeNews(): void {
    const { view, isClosed } = this.line;
    const board = !isClosed && view?.show?.tab === this.tab ? view.show.board : undefined;
    if (board !== this.broadcast?.board) {
      this.broadcast?.end();
      this.broadcast = board ? new Broadcast(this, board) : undefined;
    }
    if (view) {
      this.keep({ name: view.name });
    }
    this.app.update();
  }
}

/** None if this device has no key to that class. */
export function teach(app: App, room: string): Teacher | undefined {
  const secret = app.library.progress.read(TAUGHT_CLASS, room)?.secret;
  if (current?.line.secret !== secret) {
    current?.end();
    current = secret ? new Teaching(app, room, secret) : undefined;
  }
  return current;
}

export function teacherAtWork(): Teacher | undefined {
  return current;
}

export function resumeTeaching(app: App): void {
  const room = app.library.tab.read(KEY, IN_TAB)?.room;
  if (room && !current) {
    teach(app, room);
  }
}
