// Sends the class what is on this tab's board, whatever the screen. Pupils get the position and what
// is drawn on it, and never the record, so no answer reaches them before it is shown.

import { useOnce } from "../../../../api/use-once.ts";
import {
  BoardRoom,
  grouped,
  Mirror,
  type Shown,
  type Spot,
  sightOf,
} from "../../../../element/host.ts";
import { fingerprint } from "../../../library/fingerprint.ts";
import { usualQuestion } from "../../../sets/wording.ts";
import type { Teacher } from "../teacher.ts";

export class Broadcast {
  readonly #mirror: Mirror;
  readonly #life = new AbortController();
  #snapshot: { view: unknown; record: string } | undefined;
  /** The number of the last tap that was carried out. One from before a reload is not repeated. */
  #tapped: number | undefined;
  #votes: Spot[] = [];
  #hasBegun = false;
  #outdatedPoll: object | undefined;

  constructor(
    private readonly teacher: Teacher,
    readonly board: string,
  ) {
    const { server, secret } = teacher.line;
    this.#tapped = teacher.view.show?.tap?.number;
    this.#mirror = new Mirror(new BoardRoom({ server, room: board, secret }), {
      isReady: () => !this.isHeld,
      shown: () => this.#shown(),
      take: () => this.#begin(),
    });
    this.#mirror.follow(this.#life.signal);
  }

  /** Whether the class keeps the last thing that it was shown, since the board has nothing for it. */
  get isHeld(): boolean {
    const { board, isBoardPrivate } = this.teacher.app;
    return !board.hasGame || isBoardPrivate;
  }

  get position(): string {
    return fingerprint(this.teacher.app.board.game.rows().join());
  }

  keepUp(): void {
    const { show } = this.teacher.view;
    if (show?.tap && show.tap.number !== this.#tapped) {
      this.#tapped = show.tap.number;
      if (!this.isHeld) {
        this.teacher.app.board.controller.click?.(show.tap.point);
      }
    }
    const fits = !this.isHeld && show?.poll?.position === this.position;
    if (show?.poll && !fits && !this.isHeld && this.#outdatedPoll !== show.poll) {
      this.#outdatedPoll = show.poll;
      void this.teacher.line.order({ kind: "stop-asking" });
    }
    this.#drawVotes((fits && show?.poll?.counts) || []);
    this.#mirror.keepUp();
  }

  end(): void {
    this.#life.abort();
    this.#drawVotes([]);
  }

  /** A copy of this tab shows the same board, and the two must not answer each other for ever. */
  #begin(): boolean {
    const isFirst = !this.#hasBegun;
    this.#hasBegun = true;
    return isFirst;
  }

  #drawVotes(counts: [point: number, count: number][]): void {
    const votes = counts.flatMap(([point, count]): Spot[] => [
      { point, kind: "text", tone: "accent", text: `${count}` },
      { point, kind: "ring", tone: "accent" },
    ]);
    if (JSON.stringify(votes) !== JSON.stringify(this.#votes)) {
      this.#votes = votes;
      this.teacher.app.board.setAids({ othersMarks: votes });
    }
  }

  #shown(): Shown {
    const { board } = this.teacher.app;
    if (this.#snapshot?.view !== board.view) {
      const record = useOnce(board.core.snapshot(), (position) => {
        position.setComment("");
        return position.sgf();
      });
      this.#snapshot = { view: board.view, record };
    }
    const sight = sightOf(board, 0, this.#words());
    return {
      record: this.#snapshot.record,
      sight: { ...sight, spots: [...sight.spots, ...grouped(this.#votes)] },
    };
  }

  /** How an editing tool works is for the teacher alone. */
  #words(): string {
    const { app } = this.teacher;
    const { core, view, controller, game } = app.board;
    const caption =
      controller.mode === "edit" ? core.caption() || usualQuestion(app, game) : view.comment;
    return [caption, controller.clicks !== "paint" && controller.sentence()]
      .filter(Boolean)
      .join("\n");
  }
}
