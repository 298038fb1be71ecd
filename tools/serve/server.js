// @ts-check
// A static host, for the tests and benchmarks of pages. Tengen's own server is in process.js.

import { once } from "node:events";
import express from "express";
import { LOOPBACK } from "./network.js";

/**
 * @param {express.RequestHandler | express.RequestHandler[]} handlers
 * @returns {Promise<{ origin: string, close(): void }>}
 */
export async function serve(handlers) {
  // In any other `env`, error pages show stack traces.
  const server = express().set("env", "production").use(handlers).listen(0, LOOPBACK);
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    origin: `http://${LOOPBACK}:${address.port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/**
 * Lets pages of other origins load what is served after it.
 * @type {express.RequestHandler}
 */
export const allowOtherOrigins = (_request, response, next) => {
  response.set("access-control-allow-origin", "*");
  next();
};
