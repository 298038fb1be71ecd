/** What every function of the API throws. */
export interface TengenError extends Error {
  /** Names the cause, such as `ko`, `suicide` or `bad-argument`. */
  code: string;
  /** For a refused move: the points that explain it. */
  points?: string[];
  /** For `superko`: the move after which the board looked the same. */
  repeats?: number;
  /** For a file that cannot be read: the line of the fault. */
  line?: number;
  /** For a file that holds no game: what it is, such as `picture` or `web-page`. */
  found?: string;
}

/** @internal */
export function failure(code: string, message: string, cause?: unknown): TengenError {
  return Object.assign(new Error(message, cause === undefined ? {} : { cause }), { code });
}

/** @internal Gives whatever was thrown a `code`, so that it can be shown and reported. */
export function asFailure(thrown: unknown, code: string): TengenError {
  if (thrown instanceof Error && "code" in thrown && typeof thrown.code === "string") {
    return thrown as TengenError;
  }
  return failure(code, thrown instanceof Error ? thrown.message : String(thrown), thrown);
}
