// @ts-check
import { readFileSync } from "node:fs";
import { join } from "node:path";
import compression from "compression";
import express from "express";
import getPort from "get-port";
import { allowOtherOrigins, serve } from "./server.js";

const BASE_SETTING = /(<meta name="tengen-base" content=")[^"]*/;
const PORTS_TO_TRY = 20;

/**
 * Serves the built site on the port, or on a later one if that is busy.
 * @param {string} folder
 * @param {{ host: string, port: number, isForClass: boolean }} options
 * @returns {Promise<string>} its address
 */
export async function serveSite(folder, { host, port, isForClass }) {
  const candidates = Array.from({ length: PORTS_TO_TRY }, (_, index) => port + index);
  const freePort = await getPort({ host, port: candidates.filter((each) => each < 2 ** 16) });
  const address = `http://${host}:${freePort}/`;

  const routes = express.Router();
  // By default, files of an unknown type, such as a network's weights, would go uncompressed.
  routes.use(compression({ filter: () => true }));
  // The snippets of the Embed dialog load these from other origins.
  routes.use("/tengen", allowOtherOrigins);
  if (isForClass) {
    routes.get(["/", "/index.html"], (_request, response) => {
      const page = readFileSync(join(folder, "index.html"), "utf8");
      response.send(page.replace(BASE_SETTING, `$1${address}`));
    });
  }
  routes.use(express.static(folder));
  await serve(routes, { host, port: freePort });
  return address;
}
