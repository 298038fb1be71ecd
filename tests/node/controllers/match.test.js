// A seat at a server that is only a log: it answers one look, and notes what is sent to it.

import { expect, test, vi } from "vitest";
import { documentOf } from "../../../www/app/library/games.ts";
import { roomOf } from "../../../www/app/live/rooms.ts";
import { controllerAt } from "../../../www/element/live/controllers.ts";
import { prepareLive } from "../../../www/element/live/prepare.ts";
import { Room } from "../../../www/element/live/room.ts";
import { fixture } from "../support.js";
import { showing } from "./support.js";

const MINUTE = 60_000;
const FINISHED = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A3 pass pass";
const ADDRESS = `http://127.0.0.1/#live/${"r".repeat(20)}/${"s".repeat(26)}`;

// A language that a site has added has no sentences of its own for a match.
await prepareLive("de");

function seated(seat, moves, { setup = { size: 5 }, later = [], ago = 0, page = {} } = {}) {
  const size = setup.size;
  const pointOf = (name) =>
    name === "pass" ? undefined : (size - name[1]) * 32 + "ABCDEFGHJ".indexOf(name[0]);
  const played = moves.split(" ").map((name, index) => ({
    by: index % 2 ? "white" : "black",
    act: { kind: "move", point: pointOf(name) },
  }));
  const events = [...played, ...later].map((event, index) => ({
    ...event,
    number: index + 1,
    at: 1,
  }));
  const sent = [];
  vi.stubGlobal("fetch", async (_address, { body, signal }) => {
    const { act, wait } = JSON.parse(body);
    sent.push(...(act ? [act] : []));
    const rooms = [{ seat, events: [], here: { black: false, white: false } }];
    return act || wait
      ? new Promise((_resolve, reject) => signal.addEventListener("abort", reject))
      : Response.json({ now: 1 + ago, rooms });
  });
  const room = new Room(ADDRESS, seat, { setup, events });
  const shown = showing(room.sgf, (board) => controllerAt(board, room, { rematch() {}, ...page }));
  return Object.assign(shown, { sent });
}

test("a player whose opponent has left is offered the way out that the wait allows", async () => {
  const patient = seated("white", "C3 B2", { ago: 9 * MINUTE });
  await expect.poll(() => patient.root.querySelector(".presence")?.textContent).toBe("away");
  expect(patient.sentence).toContain("Waiting for Black");
  expect(patient.root.textContent).not.toContain("End with no result");
  patient.board.setActive(false);

  const tired = seated("white", "C3 B2", { ago: 11 * MINUTE });
  await tired.says("Black seems to have left");
  expect(tired.root.textContent).not.toContain("Claim the win");
  await tired.press("End with no result");
  expect(tired.sent).toEqual([]);
  await tired.press("End with no result");
  expect(tired.sent).toEqual([{ kind: "abandon" }]);
  tired.board.setActive(false);

  const left = seated("white", "C3 B2", { ago: 8 * 24 * 60 * MINUTE });
  await left.says("seems to have left");
  await left.press("Claim the win");
  await left.says("Sending");
  expect([left.sent, left.game.info.result]).toEqual([[{ kind: "claim" }], null]);
});

test("Escape says no to a friend's request", async () => {
  const later = [{ by: "black", act: { kind: "offer", proposal: "take-back" } }];
  const asked = seated("white", "C3 B2 A1", { later });
  await asked.says("asks to take back");
  asked
    .button("No")
    .dispatchEvent(new window.KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  await expect.poll(() => asked.sent).toEqual([{ kind: "answer", agrees: false }]);
});

test("a count that the other has left can be handed to the server", async () => {
  const later = [{ by: "black", act: { kind: "accept", dead: [] } }];
  const board = seated("black", FINISHED, { later, ago: 4 * MINUTE });
  await board.says("You can let Tengen choose the dead stones");
  await board.press("Let Tengen count");
  expect(board.sent).toEqual([{ kind: "claim" }]);
});

test("the engine's marks go to the other player, and its gaps are named", async () => {
  const board = seated("black", FINISHED);
  await expect.poll(() => board.sent).toEqual([{ kind: "suggest", dead: [64] }]);
  board.board.setActive(false);
  const open = seated("white", "E9 F9 E8 F8 E7 F7 E6 F6 E5 F5 E4 F4 E3 F3 E2 F2 C5 H5 pass pass", {
    setup: { size: 9 },
  });
  await open.says("border is still open at");
});

test("a refused move says why, and is not sent", async () => {
  const board = seated("white", "A2 E5 B1");
  await board.play("A1");
  expect([board.sentence, board.sent]).toEqual([expect.stringContaining("A1 is forbidden"), []]);
});

test("the coach asks before a move is sent, and only in a game with hints", async () => {
  const moves = "C1 A5 C2 D1 C3 D2 A9 D3 A8 B1 A7 B2 J9 B3";
  const page = { hasCoach: () => true };
  const helped = seated("black", moves, {
    setup: { size: 9, rules: "capture", hints: true },
    page,
  });
  await expect.poll(() => helped.root.querySelector(".bar")).toBeTruthy();
  await helped.press("Hint");
  await helped.says("Hint: try");
  await helped.play("J1");
  await helped.says("Are you sure?");
  await helped.press("Take it back");
  expect([helped.game.moveNumber, helped.sent]).toEqual([14, []]);
  helped.board.setActive(false);

  const alone = seated("black", moves, { setup: { size: 9, rules: "capture" }, page });
  await alone.play("J1");
  expect(alone.sent).toEqual([{ kind: "move", point: 8 * 32 + 8 }]);
});

test("version 1 of a stored seat opens, with the move that still waits", () => {
  const details = JSON.parse(fixture("seat-v1.json"));
  const room = roomOf(Object.assign(documentOf("(;)", "play"), details));
  expect(room.confirmedSgf.replaceAll("\n", "")).toMatch(
    /PB\[Ann\].*;B\[ee\]BL\[600\];W\[cc\]WL\[600\]\)/,
  );
  expect([room.seat, room.sgf]).toEqual(["black", expect.stringContaining("B[gg]")]);
});
