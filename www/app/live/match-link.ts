// A game by link, version 2: `#sgf2.<seat>.<packed log>.<id>`. `docs/storage.md` describes it.

import { opposite } from "../../api/colors.ts";
import {
  type Color,
  type Letter,
  LinkMatch,
  type Event as MatchEvent,
} from "../../generated/live.js";
import { baseAddress, linkFailure, packSgf, unpackSgf } from "../share/links.ts";

const ID_LENGTH = 10;
const LINK = /^sgf2\.([bw])\.([\w-]+)\.([0-9a-z]{10})/;

/** A stone that follows the other colour's event is only its point. */
type Short = MatchEvent | number;

export interface MatchLink {
  id: string;
  /** The colour of whoever it was sent to, if it says. */
  seat: Color | undefined;
  match: LinkMatch;
}

export function newLinkId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(ID_LENGTH));
  return Array.from(bytes, (byte) => (byte % 36).toString(36)).join("");
}

function stoneAfter(earlier: MatchEvent | undefined, point: number): MatchEvent {
  const [number, by] = [(earlier?.number ?? 0) + 1, opposite(earlier?.by ?? "white")];
  return { number, by, act: { kind: "move", point } };
}

function shorten(event: MatchEvent, index: number, events: MatchEvent[]): Short {
  const { number, by } = stoneAfter(events[index - 1], 0);
  const point = event.act.kind === "move" ? event.act.point : undefined;
  return point !== undefined && event.number === number && event.by === by ? point : event;
}

export async function makeMatchLink(
  { setup, events }: Letter,
  id: string,
  seat: Color,
): Promise<string> {
  const data = await packSgf(JSON.stringify({ setup, events: events.map(shorten) }));
  return `${baseAddress()}#sgf2.${seat[0]}.${data}.${id}`;
}

/** Throws `link-cut-off` or `link-too-large`. */
export async function readMatchLink(fragment: string): Promise<MatchLink> {
  const [, letter, data = "", id = ""] = fragment.match(LINK) ?? [];
  try {
    const short = JSON.parse(await unpackSgf(data)) as { setup: Letter["setup"]; events: Short[] };
    const events: MatchEvent[] = [];
    for (const event of short.events) {
      events.push(typeof event === "number" ? stoneAfter(events.at(-1), event) : event);
    }
    return {
      id,
      seat: letter === "b" ? "black" : "white",
      match: new LinkMatch({ setup: short.setup, events }),
    };
  } catch (cause) {
    throw linkFailure(cause);
  }
}
