// @ts-check
// Builds the site and serves it: to this computer alone, or with --classroom to its network.

import { existsSync } from "node:fs";
import { isIPv4 } from "node:net";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { npm, root, stop } from "../build/shell.js";
import { ensurePackages } from "../build/toolchain.js";
import { LOOPBACK, localAddresses } from "./network.js";

const USAGE = "Options, after --: --port NUMBER, --host ADDRESS, --no-build";
const site = join(root, "dist", "site");

/** @returns {{ isForClass: boolean, shouldBuild: boolean, host: string | undefined, port: number }} */
function readOptions() {
  try {
    const { values } = parseArgs({
      options: {
        classroom: { type: "boolean", default: false },
        "no-build": { type: "boolean", default: false },
        host: { type: "string" },
        port: { type: "string", default: process.env.PORT || "4173" },
      },
    });
    const { classroom, host, port } = values;
    if (!/^\d+$/.test(port) || Number(port) >= 2 ** 16) {
      throw new Error(`The port must be a number from 0 to 65535, not "${port}".`);
    }
    if (host !== undefined && (!isIPv4(host) || host === "0.0.0.0")) {
      throw new Error(`The host must be one of this computer's IPv4 addresses, not "${host}".`);
    }
    return { isForClass: classroom, shouldBuild: !values["no-build"], host, port: Number(port) };
  } catch (error) {
    stop(`${/** @type {Error} */ (error).message}\n${USAGE}`);
  }
}

const options = readOptions();
const [host, ...otherHosts] = options.host
  ? [options.host]
  : options.isForClass
    ? localAddresses()
    : [LOOPBACK];
if (host === undefined) {
  stop("This computer is on no network. Join the classroom's network and try again.");
}

ensurePackages();
if (options.shouldBuild) {
  // The optimiser takes minutes, and only pays where the files cross a network.
  npm(["run", "--silent", host === LOOPBACK ? "build:quick" : "build"]);
} else if (!existsSync(site)) {
  stop("The site is not built yet. Leave out --no-build.");
}

// This loads only now, because a fresh checkout has no packages before the step above.
const { serveSite } = await import("./site.js");
const address = await serveSite(site, { ...options, host }).catch((error) =>
  stop(`Cannot listen on ${host}: ${error.message}`),
);

console.log(`\nTengen is at ${address}`);
if (options.isForClass) {
  console.log("Anyone on this network can open it, and shared links and QR codes lead to it.");
}
for (const other of otherHosts) {
  console.log(`If pupils cannot reach it, try: npm run classroom -- --host ${other}`);
}
console.log("Press Ctrl+C to stop.");
