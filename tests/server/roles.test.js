// Every route of a class against every role. Whatever is not listed for a role must be refused.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { Member, newSecret } from "../../tools/serve/class.js";
import { openClub } from "./club.js";
import { server } from "./support.js";

const STAFF = ["teacher", "helper"];
/** Ana and Ben play each other. Cy has the stones, and is the only one without the set. */
const PUPILS = ["ana", "ben", "cy"];
const OUTSIDERS = ["visitor", "stranger", "removed", "formerHelper", "otherTeacher", "otherPupil"];
const SIGHT = { author: 1, seen: 0, record: "(;)", sight: {} };

/** A class in the middle of everything, and a device of each role. */
async function classInUse(context) {
  const { address } = await server(context);
  const club = await openClub(context, address, ["Ana", "Ben", "Cy", "Removed", "Spare"]);
  const {
    teacher,
    pupils: [ana, ben, cy, removed, spare],
  } = club;
  const other = await openClub(context, address, ["Other"]);
  const device = (secret) => new Member(address, teacher.room, secret);
  const [formerHelper, helper, visitor] = [device(), device(), device()];
  for (const order of [
    { kind: "helper", secret: formerHelper.secret },
    { kind: "helper", secret: helper.secret },
    { kind: "remove", pupil: removed.view.id },
    {
      kind: "give",
      id: "set",
      title: "",
      sgf: "(;C[secret set])",
      keys: ["1"],
      to: [ana.view.id, ben.view.id],
    },
    { kind: "start", pairs: [{ black: ana.view.id, white: ben.view.id, handicap: 0 }] },
    { kind: "show", tab: 1 },
    { kind: "stones", pupil: cy.view.id },
  ]) {
    await teacher.do(order);
  }
  await ana.do({
    kind: "work",
    set: "set",
    work: { attempts: { 1: { outcome: "skipped", wrong: { count: 4242 } } } },
  });
  await visitor.do({ kind: "knock", name: "Visitor" });
  const roles = {
    ...{ teacher, helper, ana, ben, cy, visitor, removed, formerHelper, stranger: device() },
    otherTeacher: device(other.teacher.secret),
    otherPupil: device(other.pupils[0].secret),
  };
  const view = await teacher.look();
  return {
    address,
    roles,
    view,
    spare: spare.view.id,
    game: view.games[0],
    board: view.show.board,
  };
}

/** The roles that a request is not forbidden to. Those who may go last, since they change things. */
async function allowedBy(roles, expected, send) {
  const names = [...STAFF, ...PUPILS, ...OUTSIDERS];
  const allowed = [];
  for (const name of [...names.filter((each) => !expected.includes(each)), ...expected]) {
    const { error } = await send(roles[name]);
    assert.notEqual(error?.code, "bad-request", error?.message);
    if (!["not-allowed", "no-seat"].includes(error?.code)) {
      allowed.push(name);
    }
  }
  return allowed;
}

function ordersFor({ spare: pupil, game, roles }) {
  const pair = { black: pupil, white: "teacher" };
  const ofStaff = {
    door: { isOpen: true },
    admit: { knocks: [] },
    "turn-away": { knocks: [] },
    enrol: { name: "New" },
    rename: { pupil, name: "Renamed" },
    step: { pupil, step: 3 },
    came: { pupil, came: true },
    "sit-out": { pupil, isOn: false },
    helped: { pupil },
    stones: {},
    ask: { position: "here" },
    reveal: {},
    "stop-asking": {},
    show: { tab: 2 },
    "stop-showing": {},
    give: { id: "more", title: "", sgf: "", keys: [] },
    "close-set": { set: "more" },
    credit: { pupil, set: "set", attempts: {} },
    "board-size": { size: 13 },
    pair,
    start: { pairs: [pair] },
    pause: { isOn: true },
    enter: { pair, winner: "black" },
    withdraw: { game: game.id },
  };
  return [
    ["tap", { point: 0 }, ["cy"]],
    ["vote", { poll: 1, point: 0 }, PUPILS],
    ["hand", { isUp: true }, PUPILS],
    ["work", { set: "set", work: {} }, ["ana", "ben"]],
    ["ended", { game: game.id, result: "B+R" }, []],
    ...Object.entries(ofStaff).map(([kind, fields]) => [kind, fields, STAFF]),
    ["title", { name: "Other name" }, ["teacher"]],
    ["merge", { pupil, into: roles.cy.view.id }, ["teacher"]],
    ["remove", { pupil }, ["teacher"]],
    ["helper", { secret: roles.helper.secret }, ["teacher"]],
    ["leave", {}, [...PUPILS, "visitor"]],
    ["knock", { name: "Knocker" }, [...PUPILS, ...OUTSIDERS]],
  ];
}

const source = (path) => readFileSync(new URL(`../../src/${path}`, import.meta.url), "utf8");

describe("roles", { concurrency: true }, () => {
  test("each order is taken only from those it is meant for", async (t) => {
    const inUse = await classInUse(t);
    const orders = ordersFor(inUse);
    for (const [kind, fields, expected] of orders) {
      const send = (member) => member.order({ kind, ...fields });
      assert.deepEqual(await allowedBy(inUse.roles, expected, send), expected, kind);
    }
    const [variants] = source("live/class/order.rs").match(/pub enum Order \{.*?\n\}/s);
    const kinds = variants
      .match(/(?<=^ {4})[A-Z]\w+/gm)
      .map((name) => name.replace(/\B[A-Z]/g, "-$&").toLowerCase());
    assert.deepEqual(orders.map(([kind]) => kind).sort(), kinds.sort());
  });

  test("each other route is open only to those it is meant for", async (t) => {
    const { address, roles, game, board } = await classInUse(t);
    const { room } = game;
    const act = (what) => (member) => member.post("act", { room, id: 1, seen: 0, act: what });
    const cases = [
      [
        "listen",
        (member) => member.listen({ room: member.room }),
        [...STAFF, ...PUPILS, "visitor"],
      ],
      ["listen", (member) => member.listen({ room }), [...STAFF, "ana", "ben"]],
      ["listen", (member) => member.listen({ room: board }), [...STAFF, ...PUPILS]],
      ["listen", (member) => member.listen({ room, secret: undefined }), []],
      ["listen", (member) => member.listen({ room: board, secret: undefined }), []],
      ["read", (member) => member.post("read"), [...STAFF, ...PUPILS]],
      ["read", (member) => member.post("read", { set: "set" }), [...STAFF, "ana", "ben"]],
      ["show", (member) => member.post("show", { room: board, showing: SIGHT }), STAFF],
      ["games/{file}", async () => (await fetch(`${address}api/games/${room}.sgf`)).json(), []],
      ["act", act({ kind: "move", point: 0 }), ["ana", "ben"]],
      ["act", act({ kind: "settled", dead: [] }), STAFF],
      ["act", act({ kind: "called", lead: 3 }), STAFF],
      ["delete", (member) => member.post("delete", { room }), []],
      ["delete", (member) => member.post("delete", { room: board }), []],
    ];
    for (const [index, [route, send, expected]] of cases.entries()) {
      assert.deepEqual(await allowedBy(roles, expected, send), expected, `${index}: ${route}`);
    }
    const { events } = await roles.teacher.listen({ room });
    assert.deepEqual(
      events.map(({ by, act }) => [by, act.kind]),
      [["black", "move"]],
    );

    const seeNames = async (member) =>
      (await member.post("door")).names.length > 0 ? {} : { error: { code: "not-allowed" } };
    assert.deepEqual(await allowedBy(roles, PUPILS, seeNames), PUPILS);
    assert.deepEqual(await allowedBy(roles, ["teacher"], (member) => member.post("delete")), [
      "teacher",
    ]);

    const tried = [...cases.map(([route]) => route), "door", "order"];
    const withoutRoles = ["games", "classes", "boards", "network", "health"];
    const routes = source("server/api/mod.rs").match(/(?<=route\("\/api\/)[^"]+/g);
    assert.deepEqual(new Set([...tried, ...withoutRoles]), new Set(routes));
  });

  test("a pupil is told nothing of another's results, nor anyone of a key or a voter", async (t) => {
    const { roles, view } = await classInUse(t);
    const { teacher, ana, cy, visitor } = roles;
    const allOf = async (member) =>
      JSON.stringify([
        await member.look({ set: "set" }),
        await member.post("read", { pupil: ana.view.id }),
      ]);
    assert.match(await allOf(ana), /4242/);
    assert.doesNotMatch(await allOf(roles.ben), /4242|Cy|Spare|Visitor/);
    assert.doesNotMatch(await allOf(cy), /4242|Ana|Ben|Spare|Visitor/);
    assert.doesNotMatch(await allOf(visitor), /Tuesday|Ana/);
    assert.ok(!(await allOf(ana)).includes(view.pass) && !(await allOf(ana)).includes(view.code));
    assert.doesNotMatch(await allOf(teacher), /[0-9a-f]{26}/);

    await teacher.do({ kind: "ask", position: "here" });
    await ana.do({ kind: "vote", poll: (await ana.look()).show.poll, point: 99 });
    assert.deepEqual((await teacher.look()).show.poll, {
      position: "here",
      answers: 1,
      counts: null,
    });
    assert.equal((await cy.look()).show.vote, null);
    await teacher.do({ kind: "reveal" });
    assert.deepEqual((await teacher.look()).show.poll.counts, [[99, 1]]);
  });

  test("a shared board is changed by its two secrets, and deleted by its owner's", async (t) => {
    const { address } = await server(t);
    const { room, owner, guest } = await new Member(address, "").post("boards");
    const statuses = async (route, secrets) => {
      const replies = [];
      for (const secret of secrets) {
        replies.push(await new Member(address, room, secret).post(route, { showing: SIGHT }));
      }
      return replies.map(({ status }) => status);
    };
    assert.deepEqual(await statuses("show", ["", newSecret(), guest, owner]), [403, 403, 200, 200]);
    assert.deepEqual(await statuses("delete", ["", guest, owner, owner]), [403, 403, 200, 404]);
  });
});
