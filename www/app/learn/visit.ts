// What a run keeps with its entry in the browser's history, so that a reload or Back finds it as it was.

import * as v from "valibot";

export function readVisit<Value>(shape: v.GenericSchema<unknown, Value>): Value | undefined {
  const read = v.safeParse(shape, history.state);
  return read.success ? read.output : undefined;
}

export function writeVisit(value: object): void {
  history.replaceState(value, "");
}
