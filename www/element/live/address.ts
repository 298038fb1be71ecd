// The address of a seat, `SERVER#live/ROOM/SECRET`, and that for watching, which has no secret.

import { failure } from "../../api/errors.ts";

export interface RoomAddress {
  /** The folder that `api/` lies in. */
  server: string;
  room: string;
  secret?: string;
}

/** Chat programs take the punctuation after a link for part of it. */
const FRAGMENT = /^#live\/([0-9a-z]{20})(?:\/([0-9a-z]{26})|(?!\/\w))(?![0-9a-z])/;

/** Throws `bad-address`. A seat's link that was cut off is not taken for a watcher's. */
export function readAddress(address: string): RoomAddress {
  const [page = "", fragment] = address.trim().split("#");
  const [, room, secret] = `#${fragment}`.match(FRAGMENT) ?? [];
  if (!room) {
    throw failure("bad-address", "the address of the live game is cut off or damaged");
  }
  return { server: new URL(".", new URL(page, document.baseURI)).href, room, secret };
}

export function writeAddress({ server, room, secret }: RoomAddress): string {
  return `${server}#live/${room}${secret ? `/${secret}` : ""}`;
}

export function watchAddress(address: string): string {
  return writeAddress({ ...readAddress(address), secret: undefined });
}
