// Sends the class what is on this tab's board, whatever the screen. Pupils get the position and what
// is drawn on it, and never the record, so no answer reaches them before it is shown.

import { useOnce } from "../../../../api/use-once.ts";
import {
  BoardRoom,
  EditController,
  grouped,
  latestMove,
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
  #wasStranded = false;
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
      // A copy of this tab shows the same board, and the two must not answer each other for ever.
      take: (_, isFirst) => isFirst,
    });
    this.#mirror.follow(this.#life.signal);
  }

  /** Whether the class keeps the last thing that it was shown, since the board has nothing for it. */
  get isHeld(): boolean {
    const { board, isBoardPrivate } = this.teacher.app;
    return !board.hasGame || isBoardPrivate;
  }

  /** Nobody else makes the teacher's move in a game with another person. */
  get takesTaps(): boolean {
    const { board, document } = this.teacher.app;
    const isMatch =
      board.controller.mode === "play" && (!document || document.link?.color !== undefined);
    return !this.isHeld && !isMatch;
  }

  get position(): string {
    return fingerprint(this.teacher.app.board.game.rows().join());
  }

  keepUp(): void {
    const { show } = this.teacher.view;
    this.#followHolder();
    const fits = !this.isHeld && show?.poll?.position === this.position;
    if (show?.poll && !fits && !this.isHeld && this.#outdatedPoll !== show.poll) {
      this.#outdatedPoll = show.poll;
      void this.teacher.line.order({ kind: "stop-asking" });
    }
    this.#drawVotes((fits && show?.poll?.counts) || []);
    this.#mirror.keepUp();
  }

  /** A pupil's tap is a move, whatever tool the teacher had in hand. */
  #followHolder(): void {
    const { show } = this.teacher.view;
    const { controller } = this.teacher.app.board;
    if (show?.tap && show.tap.number !== this.#tapped) {
      this.#tapped = show.tap.number;
      if (this.takesTaps) {
        if (controller instanceof EditController && controller.isSettingUp) {
          controller.setSettingUp(false);
        }
        controller.click?.(show.tap.point);
      }
    }
    const isStranded = Boolean(show?.holder) && this.#mirror.hasBegun && !this.takesTaps;
    if (isStranded && !this.#wasStranded) {
      void this.teacher.line.order({ kind: "stones", pupil: null });
    }
    this.#wasStranded = isStranded;
  }

  end(): void {
    this.#life.abort();
    this.#drawVotes([]);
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

  /** How an editing tool works is for the teacher alone, and so is "your turn". */
  #words(): string {
    const { app } = this.teacher;
    const { core, view, controller, game } = app.board;
    if (controller.mode === "play" && view.phase === "playing") {
      return app.board.join([...latestMove(app.board), app.board.messages.move.turn(view.turn)]);
    }
    const caption =
      controller.mode === "edit" ? core.caption() || usualQuestion(app, game) : view.comment;
    return [
      caption,
      controller.headline?.(),
      controller.clicks !== "paint" && controller.sentence(),
    ]
      .filter(Boolean)
      .join("\n");
  }
}
