// The address of a seat, `SERVER#live/ROOM/SECRET`, and that for watching, which has no secret.
// A shared board's have `#board/` instead.

import { failure } from "../../api/errors.ts";

export interface RoomAddress {
  /** The folder that `api/` lies in. */
  server: string;
  room: string;
  secret?: string;
  isBoard?: boolean;
}

/** Chat programs take the punctuation after a link for part of it. */
const FRAGMENT = /^#(live|board)\/([0-9a-z]{20})(?:\/([0-9a-z]{26})|(?!\/\w))(?![0-9a-z])/;

/** Throws `bad-address`. A seat's link that was cut off is not taken for a watcher's. */
export function readAddress(address: string): RoomAddress {
  const [page = "", fragment] = address.trim().split("#");
  const [, kind, room, secret] = `#${fragment}`.match(FRAGMENT) ?? [];
  if (!room) {
    throw failure("bad-address", "the address of the live game is cut off or damaged");
  }
  const server = new URL(".", new URL(page, document.baseURI)).href;
  return { server, room, secret, isBoard: kind === "board" };
}

export function writeAddress({ server, room, secret, isBoard }: RoomAddress): string {
  return `${server}#${isBoard ? "board" : "live"}/${room}${secret ? `/${secret}` : ""}`;
}

export function watchAddress(address: string): string {
  return writeAddress({ ...readAddress(address), secret: undefined });
}
