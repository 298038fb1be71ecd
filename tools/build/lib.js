// @ts-check
// Builds the npm package's files into dist/lib.

import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.js";
import { manifest } from "./manifest.js";
import { NOTICES, notices, withNotices } from "./notices.js";
import { root } from "./shell.js";
import { writeTypes } from "./types.js";

/** Without it, a classic script is read in the encoding of the page that loads it. */
const BYTE_ORDER_MARK = "\uFEFF";

const lib = join(root, "dist", "lib");

const licenses = notices((await bundle("library")).sources);
writeFileSync(join(lib, NOTICES), licenses);

const standalone = (await bundle("standalone")).text(".js");
writeFileSync(join(lib, "standalone.js"), BYTE_ORDER_MARK + withNotices(standalone, licenses));
copyFileSync(join(root, "www", "element", "placeholder.css"), join(lib, "placeholder.css"));

writeTypes(lib);
writeFileSync(join(lib, "custom-elements.json"), `${JSON.stringify(manifest(), null, 2)}\n`);
