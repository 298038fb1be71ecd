// Share live: others follow this tab's game, and may add moves to it.

import "../../class/bar.css";
import { html } from "lit-html";
import * as v from "valibot";
import { asFailure } from "../../../api/errors.ts";
import { coreOf } from "../../../api/game.ts";
import { useOnce } from "../../../api/use-once.ts";
import {
  BoardRoom,
  coreFrom,
  Mirror,
  pointerMarks,
  request,
  type Shown,
  sightOf,
} from "../../../element/host.ts";
import type { Core } from "../../../generated/board.js";
import { button, type Piece, when } from "../../../ui/controls.ts";
import { sgfOf } from "../../library/document.ts";
import { SHARED_BOARD, type SharedBoard } from "../../library/progress/shared-boards.ts";
import { serverOfSite } from "../../live/server.ts";
import type { App, Companion } from "../../shell/app.ts";
import { showLinks } from "./dialog.ts";

const IN_TAB = { version: 1, shape: v.object({ id: v.string() }) };
const KEY = "sharing";

let current: Sharing | undefined;

class Sharing implements Companion {
  readonly #room: BoardRoom;
  readonly #mirror: Mirror;
  readonly #life = new AbortController();
  #pointer: number | undefined;

  constructor(
    private readonly app: App,
    readonly documentId: string,
    private readonly links: SharedBoard,
  ) {
    const server = serverOfSite() ?? "";
    this.#room = new BoardRoom({ server, room: links.room, secret: links.owner, isBoard: true });
    this.#mirror = new Mirror(this.#room, {
      isReady: () => this.#isOnBoard,
      shown: () => this.#shown(),
      take: (latest, isFirst) => this.#take(latest, isFirst),
    });
    this.#mirror.follow(this.#life.signal);
    this.#room.onChange(() => app.update(), this.#life.signal);
    app.companions.add(this);
    app.library.tab.write(KEY, IN_TAB, { id: documentId });
  }

  get #isOnBoard(): boolean {
    const { document, board } = this.app;
    return document?.id === this.documentId && board.hasGame && !document.match?.hidesEngine;
  }

  get isGone(): boolean {
    return this.#room.trouble === "no-room";
  }

  #shown(): Shown {
    const { board } = this.app;
    return { record: sgfOf(board.game), sight: sightOf(board, board.core.place()) };
  }

  /** Guests only ever add to the record. In Play, the game goes on wherever they look. */
  #take(
    { record, sight, isGuestsRecord }: NonNullable<BoardRoom["latest"]>,
    isFirst: boolean,
  ): boolean {
    const { board, document } = this.app;
    if (document?.screen === "play") {
      return true;
    }
    if (isGuestsRecord && record !== sgfOf(board.game)) {
      this.#merge(record, sight.place);
    } else if ((!isFirst || isGuestsRecord) && record === sgfOf(board.game)) {
      board.navigate((core) => core.goToPlace(sight.place));
      return false;
    }
    return record !== sgfOf(board.game) || isFirst;
  }

  #merge(record: string, place: number): void {
    const { board } = this.app;
    const merge = (theirs: Core): void => {
      if (`${[theirs.width(), theirs.height()]}` === `${board.game.size}`) {
        theirs.goToPlace(place);
        // My notes go before theirs, and then my main line before theirs.
        const mine = coreOf(board.game);
        const merged = useOnce(theirs.withWorkOf(mine), (noted) => mine.withWorkOf(noted));
        merged.lookWhere(theirs);
        board.commit((core) => core.replaceWith(merged));
      }
    };
    try {
      useOnce(coreFrom(record), merge);
    } catch {
      // What cannot be read is written over.
    }
  }

  onChange(): void {
    this.#mirror.keepUp();
    this.#pointAt(this.#isOnBoard ? this.#room.othersPointer : undefined);
  }

  #pointAt(pointer: number | undefined): void {
    if (pointer !== this.#pointer) {
      this.#pointer = pointer;
      this.app.board.setAids({ othersMarks: pointerMarks(pointer) });
    }
  }

  slots(): Piece {
    const say = this.app.words.share.live;
    const { trouble } = this.#room;
    const sentence = this.#isOnBoard ? say.isLive : say.isElsewhere;
    return html`<div slot="top" class="live-bar">
      <p role="status">${trouble ? say.trouble(trouble) : sentence}</p>
      ${when(this.#isOnBoard, () => button(say.showLinks, () => shareLive(this.app)))}
      ${button(say.stop, () => this.#stopForGood())}
    </div>`;
  }

  showLinks(): void {
    const guest = this.app.document?.screen === "play" ? undefined : this.links.guest;
    showLinks(this.app, this.#room, guest);
  }

  /** It is said to have stopped only once the server has deleted it. */
  async #stopForGood(): Promise<void> {
    const { app } = this;
    const { server, room, secret } = this.#room.address;
    const code = await request(server, "delete", { room, secret }).then(
      () => "no-room",
      (thrown) => asFailure(thrown, "unreachable").code,
    );
    if (code === "no-room") {
      this.forget();
    } else {
      app.notices.tell("link", () => app.words.share.live.notStopped);
    }
  }

  forget(): void {
    this.app.library.progress.write(SHARED_BOARD, this.documentId, undefined);
    this.end();
  }

  end(): void {
    this.#life.abort();
    this.#pointAt(undefined);
    this.app.companions.delete(this);
    this.app.library.tab.remove(KEY);
    this.app.update();
    current = undefined;
  }
}

export function resumeSharing(app: App): void {
  const id = app.library.tab.read(KEY, IN_TAB)?.id;
  const links = id && app.library.progress.read(SHARED_BOARD, id);
  if (id && links) {
    current ??= new Sharing(app, id, links);
  }
}

/** A document that was shared before keeps its links, for as long as the server has them. */
async function linksOf(app: App, id: string): Promise<SharedBoard> {
  const server = serverOfSite() ?? "";
  const known = app.library.progress.read(SHARED_BOARD, id);
  const asked = known && { rooms: [{ room: known.room }] };
  const heard = asked && (await request<{ rooms: object[] }>(server, "listen", asked));
  const isThere = heard?.rooms.every((answer) => "board" in answer);
  return known && isThere ? known : request<SharedBoard>(server, "boards", {});
}

export async function shareLive(app: App): Promise<void> {
  const { document } = app;
  if (document && (current?.documentId !== document.id || current.isGone)) {
    try {
      const links = await linksOf(app, document.id);
      app.library.progress.write(SHARED_BOARD, document.id, links);
      current?.end();
      current = new Sharing(app, document.id, links);
    } catch {
      app.showDialog(undefined);
      app.notices.tell("link", () => app.words.share.live.notStarted);
      return;
    }
    document.isDraft = false;
    app.library.save(document);
  }
  current?.showLinks();
}
