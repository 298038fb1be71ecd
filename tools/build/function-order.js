// @ts-check
// Compression finds a repeat more cheaply the nearer it is, so similar functions belong together.
// wasm-opt can sort functions by name: this gives them names that sort that way.

const HEADER_BYTES = 8;
const SECTION = { custom: 0, import: 2, code: 10 };
const FUNCTION_NAMES = 1;
/** Functions are compared by the runs of this many bytes that they share. */
const RUN_BYTES = 4;
/** A run that was last seen this many bytes ago is worth half of one just seen. */
const HALF_WORTH_DISTANCE = 500;

/**
 * @param {number} number
 * @returns {number[]} its LEB128 bytes
 */
function encode(number) {
  return number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...encode(number >> 7)];
}

/** @param {Iterable<number>} content */
function withLength(content) {
  const bytes = [...content];
  return [...encode(bytes.length), ...bytes];
}

/** @param {Buffer} module one that imports only functions */
function readFunctions(module) {
  let offset = HEADER_BYTES;
  /** @returns {number} */
  const readNumber = () => {
    const byte = module.readUint8(offset++);
    return byte < 0x80 ? byte : (byte & 0x7f) | (readNumber() << 7);
  };
  let imports = 0;
  const bodies = [];
  while (offset < module.length) {
    const section = readNumber();
    const end = readNumber() + offset;
    if (section === SECTION.import) {
      imports = readNumber();
    } else if (section === SECTION.code) {
      for (let left = readNumber(); left > 0; left--) {
        const length = readNumber();
        bodies.push(module.subarray(offset, offset + length));
        offset += length;
      }
    }
    offset = end;
  }
  return { imports, bodies };
}

/**
 * Takes next, each time, the function that has most in common with those just taken.
 * @param {Buffer[]} bodies
 * @returns {number[]} each function's place
 */
function placeBySimilarity(bodies) {
  /** @type {Map<number, { owners: number, seenAt: number }>} */
  const allRuns = new Map();
  const functions = bodies.map((body, index) => {
    const keys = new Set();
    for (let start = 0; start + RUN_BYTES <= body.length; start++) {
      keys.add(body.readUintLE(start, RUN_BYTES));
    }
    const runs = [...keys].map((key) => {
      const run = allRuns.get(key) ?? { owners: 0, seenAt: Number.NEGATIVE_INFINITY };
      allRuns.set(key, run);
      run.owners += 1;
      return run;
    });
    return { index, length: body.length, runs };
  });

  let position = 0;
  /** @param {(typeof functions)[number]} candidate */
  const likeness = ({ runs }) => {
    let sum = 0;
    for (const { owners, seenAt } of runs) {
      // A run that most functions have will be near wherever this one goes.
      sum += 1 / (HALF_WORTH_DISTANCE + position - seenAt) / Math.sqrt(owners);
    }
    return sum / (runs.length + RUN_BYTES);
  };

  const places = [];
  for (let place = 0; functions.length > 0; place++) {
    const scores = functions.map(likeness);
    for (const next of functions.splice(scores.indexOf(Math.max(...scores)), 1)) {
      places[next.index] = place;
      position += next.length;
      for (const run of next.runs) {
        run.seenAt = position;
      }
    }
  }
  return places;
}

/**
 * @param {Buffer} module one with no names
 * @returns {Buffer} the same with a name section
 */
export function nameFunctionsInOrder(module) {
  const { imports, bodies } = readFunctions(module);
  const names = placeBySimilarity(bodies).flatMap((place, index) => {
    const name = Buffer.from(`f${String(place).padStart(6, "0")}`);
    return [...encode(imports + index), ...withLength(name)];
  });
  const section = withLength([
    ...withLength(Buffer.from("name")),
    FUNCTION_NAMES,
    ...withLength([...encode(bodies.length), ...names]),
  ]);
  return Buffer.concat([module, Buffer.from([SECTION.custom, ...section])]);
}
