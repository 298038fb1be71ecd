// Turns any file that is not SGF in UTF-8 into that, with modules that load as a file needs them.

import * as readers from "../generated/readers.js";
import { notReady } from "./board-use.ts";
import { readSaved } from "./load-board.ts";
import { type Glue, once, onDemand, startModule } from "./modules.ts";
import { RecordFile } from "./record-file.ts";

interface Module<Functions> {
  /** None until it has loaded. */
  functions?: Functions;
  load(): Promise<void>;
}

function moduleOf<Functions extends Glue>(
  name: string,
  script: () => Promise<Functions>,
  address: () => URL,
): Module<Functions> {
  const module: Module<Functions> = {
    load: once(async () => {
      module.functions = await startModule(name, script, address);
    }),
  };
  return module;
}

const MODULES = {
  readers: moduleOf(
    "readers",
    async () => readers,
    () => new URL("../generated/readers.wasm?no-inline", import.meta.url),
  ),
  detector: moduleOf(
    "detector",
    onDemand(() => import("../generated/detector.js")),
    () => new URL("../generated/detector.wasm?no-inline", import.meta.url),
  ),
  unzip: moduleOf(
    "unzip",
    onDemand(() => import("../generated/unzip.js")),
    () => new URL("../generated/unzip.wasm?no-inline", import.meta.url),
  ),
};

const ZIP_MARK_BYTES = 4;

/** Gives the file, or else the module that has to load before it can be read. */
function attempt(content: string | Uint8Array, encoding?: string): RecordFile | Module<unknown> {
  const { detector, unzip } = MODULES;
  if (!MODULES.readers.functions) {
    return MODULES.readers;
  }
  let lacksDetector = false;
  const guess = (bytes: Uint8Array): string | undefined => {
    lacksDetector = !detector.functions;
    return detector.functions?.guessEncoding(bytes);
  };
  let file: readers.Converted;
  if (typeof content === "string") {
    file = readers.convertText(content);
  } else if (!readers.isZip(content.subarray(0, ZIP_MARK_BYTES))) {
    file = readers.convertBytes(content, encoding, guess);
  } else if (unzip.functions) {
    file = readers.convertUnzipped(unzip.functions.unzip(content), encoding, guess);
  } else {
    return unzip;
  }
  return lacksDetector
    ? detector
    : new RecordFile(readSaved(file.sgf), file.encoding, file.warnings);
}

/** @internal After this, `convertNow` can read any file. */
export async function loadAll(): Promise<void> {
  await Promise.all(Object.values(MODULES).map((module) => module.load()));
}

/** @internal */
export function convertNow(content: string | Uint8Array, encoding?: string): RecordFile {
  const outcome = attempt(content, encoding);
  if (outcome instanceof RecordFile) {
    return outcome;
  }
  throw notReady();
}

/** @internal */
export async function convert(
  content: string | Uint8Array,
  encoding?: string,
): Promise<RecordFile> {
  const outcome = attempt(content, encoding);
  if (outcome instanceof RecordFile) {
    return outcome;
  }
  await outcome.load();
  return convert(content, encoding);
}
