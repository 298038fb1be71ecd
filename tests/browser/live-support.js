// What the tests of live games share: a real server, and devices that reach it over a poor line.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { startTengen } from "../../tools/serve/process.js";
import { BoardDriver, test as base, expect } from "./support.js";

/** Black has the left of a 5×5 board and White the right, with a dead white stone at A3. */
export const FINISHED = "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A3 pass pass";

/** Passes bytes to a port on loopback, `delay` ms late each way, while it is up. */
export async function poorLine(address, delay = 0) {
  const sockets = new Set();
  const line = { isUp: true };
  const pass = (from, to) => {
    sockets.add(from);
    from.on("data", (bytes) => setTimeout(() => to.write(bytes), delay));
    from.on("close", () => sockets.delete(from) && setTimeout(() => to.destroy(), delay + 50));
    from.on("error", () => undefined);
  };
  const proxy = createServer((client) => {
    if (!line.isUp) {
      return client.destroy();
    }
    const server = connect(new URL(address).port, "127.0.0.1");
    pass(client, server);
    pass(server, client);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  const cut = () => {
    line.isUp = false;
    for (const socket of sockets) {
      socket.destroy();
    }
  };
  return Object.assign(line, {
    address: `http://127.0.0.1:${proxy.address().port}/`,
    cut,
    close: () => proxy.close() && cut(),
  });
}

export async function makeGame(address, setup = {}) {
  const reply = await fetch(`${address}api/games`, { method: "POST", body: JSON.stringify(setup) });
  expect(reply.ok).toBe(true);
  return reply.json();
}

/** Each move is made on its own side, once that side has seen the one before. */
export async function playOut(black, white, moves) {
  const played = await black.moveNumber();
  for (const [index, move] of moves.split(" ").entries()) {
    const mover = (played + index) % 2 ? white : black;
    await expect.poll(() => mover.moveNumber()).toBe(played + index);
    await mover.play(move);
  }
  for (const side of [black, white]) {
    await expect.poll(() => side.moveNumber()).toBe(played + moves.split(" ").length);
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  tengen: async ({}, use) => {
    const server = await startTengen();
    await use(server);
    await server.stop();
  },

  /** Opens an address in a browser profile of its own, with no WebSockets, and gives its page. */
  profile: async ({ browser }, use) => {
    const [contexts, thrown] = [[], []];
    await use(async (address, options = {}) => {
      const context = await browser.newContext({
        locale: "en",
        serviceWorkers: "block",
        ...options,
      });
      contexts.push(context);
      context.on("weberror", (event) => thrown.push(event.error().stack));
      await context.addInitScript(() => delete globalThis.WebSocket);
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(thrown).toEqual([]);
  },

  device: ({ profile }, use) =>
    use(async (...where) => new BoardDriver(await profile(...where)).ready()),

  /** Makes a game, and seats two devices at it. */
  seated: ({ tengen, device }, use) =>
    use(async (setup) => {
      const links = await makeGame(tengen.address, { size: 5, komi: 0.5, ...setup });
      return [await device(links.black), await device(links.white), links];
    }),
});
