// The way in: a code or a QR code, and then a first name.

import { html } from "lit-html";
import { randomNumber } from "../../../api/random.ts";
import { every, request } from "../../../element/host.ts";
import { button, type Piece, when } from "../../../ui/controls.ts";
import { PUPILS_PLACE } from "../../library/progress/classes.ts";
import { serverOfSite } from "../../live/server.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { nameForm } from "../../widgets/name-form.ts";
import { faultOf, newSecret } from "../line.ts";
import type { Desk } from "./desk.ts";
import { forgetSets } from "./homework.ts";

/** A link that is opened before the teacher has come tries again this often. */
const RETRY_MILLISECONDS = 3000;

interface Door {
  room: string;
  names: string[];
}

/** What leads to a door: a QR code's room and pass, or the desk of the pupil who is giving way. */
interface Approach {
  room?: string;
  pass?: string;
  from?: Desk;
}

/** With no connection, the device's own word is taken for it. */
export async function isKnownTo(app: App, room: string): Promise<boolean> {
  const place = app.library.progress.read(PUPILS_PLACE, room);
  const asked = place && request(serverOfSite() ?? "", "read", { room, secret: place.secret });
  const fault = await asked?.then(() => undefined, faultOf);
  return place !== undefined && (fault !== "not-allowed" || place.pupil === undefined);
}

export class Joining implements Screen {
  readonly name = "learn";
  readonly #server = serverOfSite() ?? "";
  /** The same for every try, so that a knock whose answer was lost is not a second pupil. */
  readonly #secret = newSecret();
  #door: Door | undefined;
  #fault: string | undefined;
  #isKnocking = false;

  constructor(
    private readonly app: App,
    private readonly approach: Approach,
  ) {}

  enter(signal: AbortSignal): void {
    const { room, pass, from } = this.approach;
    if (room) {
      const look = (): unknown =>
        this.#door ?? this.#ask({ room, pass, secret: from?.line.secret });
      every(RETRY_MILLISECONDS, look, signal);
      look();
    }
  }

  page(): Piece {
    const { app, approach } = this;
    const say = app.words.pupil.join;
    const fault = this.#fault && say.fault(this.#fault, approach.room !== undefined);
    const asking = approach.room
      ? when(!fault, () => html`<p role="status">${app.words.classes.loading}</p>`)
      : this.#codeForm();
    return html`<div class="stack lone desk">
      <h2>${this.#door ? say.whoAreYou : say.title}</h2>
      ${this.#door ? this.#names(this.#door) : asking}
      <p role="alert" class=${fault ? "caution" : ""}>${fault}</p>
      ${when(approach.from, () => button(say.back, () => app.go(`pupil/${approach.room}`)))}
    </div>`;
  }

  #codeForm(): Piece {
    const { app } = this;
    const say = app.words.pupil.join;
    const known = app.library.progress.all(PUPILS_PLACE).filter(([, { className }]) => className);
    const take = async (typed: string): Promise<void> => {
      await this.#ask({ code: typed.normalize("NFKC") });
      if (this.#door && (await isKnownTo(app, this.#door.room))) {
        app.go(`pupil/${this.#door.room}`);
      }
    };
    return html`<div class="class-code">${nameForm({ label: say.code, action: say.next, isMain: true, take })}</div>
      ${known.map(([room, { className, name }]) => button(`${className} · ${name}`, () => app.go(`pupil/${room}`)))}`;
  }

  #names({ names }: Door): Piece {
    const say = this.app.words.pupil.join;
    const take = (name: string): Promise<void> => this.#knock(name);
    const sorted = [...names].sort(new Intl.Collator(this.app.board.messages.tag).compare);
    // The field stands first, where a tablet's keyboard does not cover it.
    return html`${nameForm({ label: say.name, action: say.join, isMain: true, take })}
      ${when(names.length > 0, () => html`<p>${say.orPick}</p><div class="names">${sorted.map((name) => button(name, () => take(name)))}</div>`)}`;
  }

  async #ask(asked: object): Promise<void> {
    try {
      this.#door = await request<Door>(this.#server, "door", asked);
      this.#fault = undefined;
    } catch (thrown) {
      this.#fault = faultOf(thrown);
    }
    this.app.update();
  }

  async #knock(name: string): Promise<void> {
    const { app } = this;
    const { pass = "", from } = this.approach;
    const [room, secret] = [this.#door?.room ?? "", this.#secret];
    if (this.#isKnocking) {
      return;
    }
    this.#isKnocking = true;
    try {
      if (name !== from?.place.name) {
        const order = { kind: "knock", name, pass };
        await request(this.#server, "order", { room, secret, id: randomNumber(), order });
        await from?.vacate();
        forgetSets(app.library.progress, room);
        const place = {
          secret,
          className: "",
          name,
          isShared: from !== undefined,
          usedAt: Date.now(),
        };
        app.library.progress.write(PUPILS_PLACE, room, place);
      }
      history.replaceState(null, "", `#pupil/${room}`);
      app.refresh();
    } catch (thrown) {
      this.#fault = faultOf(thrown);
      app.update();
    }
    this.#isKnocking = false;
  }
}
