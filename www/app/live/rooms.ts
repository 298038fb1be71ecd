// A seat on a server is one document, which keeps the log so that the game opens with no connection.

import { opposite } from "../../api/colors.ts";
import { lookAt, prepareLive, Room, type RoomState, readAddress } from "../../element/host.ts";
import type { Color } from "../../generated/board.js";
import { undelete } from "../library/bin.ts";
import type { GameDocument } from "../library/document.ts";
import type { Entry } from "../library/entry.ts";
import type { Library } from "../library/index.ts";
import { documentFor, takeRecord } from "./record.ts";

function idOf(address: string, seat: Color): string {
  return `${readAddress(address).room}-${seat}`;
}

/** None for a game by link. */
export function roomOf({ match, link }: GameDocument): Room | undefined {
  return match?.address
    ? new Room(match.address, link?.color, JSON.parse(match.log) as RoomState)
    : undefined;
}

export function detailsOfRoom(
  room: Room,
  seat?: Color,
  invitation?: string,
): GameDocument["match"] {
  const { players, hasHints, mayAbandonFrom } = room.standing;
  return {
    log: JSON.stringify(room.state),
    address: room.address,
    // It can be sent again until both have moved.
    invitation: mayAbandonFrom === 0 ? invitation : undefined,
    isAlone: seat && !players[opposite(seat)].isSeated,
    hidesEngine: !hasHints && !room.isOver && room.trouble !== "no-room",
  };
}

/** Saves each change of the room in its document, until the signal aborts. */
export function keepRoom(
  library: Library,
  document: GameDocument,
  room: Room,
  signal: AbortSignal,
): void {
  let earlier = room.confirmedSgf;
  const keep = (): void => {
    const sgf = room.confirmedSgf;
    document.match = detailsOfRoom(room, room.seat ?? "black", document.match?.invitation);
    takeRecord(document, sgf, earlier);
    earlier = sgf;
    library.save(document, "page");
  };
  room.onChange(keep, signal);
}

/** The seats that this device has, or has had, in a room. */
export async function ownSeats(library: Library, address: string): Promise<Entry[]> {
  const ids = [idOf(address, "black"), idOf(address, "white")];
  const entries = await Promise.all(ids.map((id) => library.games.entry(id)));
  return entries.filter((entry): entry is Entry => entry?.match?.address !== undefined);
}

/** A seat's link brings it back from the bin. */
export async function openSeat(library: Library, entry: Entry): Promise<GameDocument | undefined> {
  if (entry.deletedAt) {
    await undelete(library, entry);
  }
  return library.heldOrStored(entry);
}

export function newSeat(room: Room, seat: Color, invitation?: string): GameDocument {
  const id = idOf(room.address, seat);
  const match = detailsOfRoom(room, seat, invitation);
  return Object.assign(documentFor(room.confirmedSgf, id, seat), { id, match });
}

/** Asks how these games stand, in one request to each server. A game on the board follows by itself. */
export async function catchUp(library: Library, language: string, entries: Entry[]): Promise<void> {
  await prepareLive(language);
  const done = new AbortController();
  const rooms = [];
  for (const entry of entries) {
    const document = await library.heldOrStored(entry);
    const room = document && roomOf(document);
    if (room) {
      keepRoom(library, document, room, done.signal);
      rooms.push(room);
    }
  }
  await lookAt(rooms);
  done.abort();
  await library.flush();
}
