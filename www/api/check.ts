// JavaScript callers can pass anything. The core judges values; these checks judge types.

import { failure } from "./errors.ts";
import type { Color } from "./types.ts";

/** The largest count that crosses to the core. As a move number it means the end. */
export const LARGEST_WHOLE = 2 ** 31 - 1;
/** No board has more points or rows, so a longer list is a mistake. */
const LONGEST_LIST = 10_000;

export function badArgument(name: string, expected: string): Error {
  return failure("bad-argument", `${name} must be ${expected}`);
}

export function text(value: unknown, name: string): string {
  if (typeof value !== "string") {
    throw badArgument(name, "a string");
  }
  return value;
}

export function texts(value: unknown, name: string): string[] {
  if (!Array.isArray(value) || value.length > LONGEST_LIST) {
    throw badArgument(name, `an array of at most ${LONGEST_LIST} strings`);
  }
  return Array.from(value, (item) => text(item, `each of ${name}`));
}

export function whole(value: unknown, name: string, least = 0, most = LARGEST_WHOLE): number {
  if (typeof value !== "number" || !Number.isInteger(value) || value < least || value > most) {
    throw badArgument(name, `a whole number from ${least} to ${most}`);
  }
  return value;
}

export function optionalNumber(value: unknown, name: string): number | undefined {
  if (value === undefined || value === null) {
    return undefined;
  }
  if (typeof value !== "number" || !Number.isFinite(value)) {
    throw badArgument(name, "a number");
  }
  return value;
}

export function flag(value: unknown, name: string): boolean {
  if (typeof value !== "boolean") {
    throw badArgument(name, "true or false");
  }
  return value;
}

export function isBlack(value: Color, name: string): boolean {
  if (value !== "black" && value !== "white") {
    throw badArgument(name, '"black" or "white"');
  }
  return value === "black";
}

export function options<T extends object>(value: T | undefined, name: string): Partial<T> {
  if (
    value !== undefined &&
    (typeof value !== "object" || value === null || Array.isArray(value))
  ) {
    throw badArgument(name, "an object");
  }
  return value ?? {};
}

export function signal(value: unknown): AbortSignal | undefined {
  if (value !== undefined && !(value instanceof AbortSignal)) {
    throw badArgument("signal", "an AbortSignal");
  }
  return value;
}
