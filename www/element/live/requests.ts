// Requests to a server, as `docs/protocol.md` describes them.

import { failure } from "../../api/errors.ts";
import { within } from "../../api/patience.ts";
import type { ByColor, Color, Event as MatchEvent, Setup } from "../../generated/live.js";

/** A request that gets no answer for so long is given up, to be sent again. */
const PATIENCE_MILLISECONDS = 8000;
const TOO_MANY_REQUESTS = 429;

export interface Question {
  room: string;
  secret?: string;
  after?: number;
  stamp?: number;
  here?: ByColor<boolean>;
}

export interface Fault {
  error: { code: string; message: string };
}

export interface News {
  seat?: Color;
  /** It comes with the whole log. */
  setup?: Setup;
  events: MatchEvent[];
  here: ByColor<boolean>;
  /** The room of the rematch. */
  next?: string;
}

interface Routes {
  games: { black: string; white: string };
  act: { now: number; events: MatchEvent[] };
  listen: { now: number; rooms: (News | Fault)[] };
}

/**
 * Rejects with the server's code. That is `unreachable` if the server was not heard from, or
 * `busy` if it cannot serve now, and only those two are worth another try.
 */
export async function request<Reply>(
  server: string,
  route: string,
  body: object,
  { connection = new AbortController(), patience = PATIENCE_MILLISECONDS } = {},
): Promise<Reply> {
  const ask = async (): Promise<[number, Reply & Partial<Fault>]> => {
    // As plain text, it needs no preflight from another origin.
    const reply = await fetch(`${server}api/${route}`, {
      method: "POST",
      body: JSON.stringify(body),
      signal: connection.signal,
      credentials: "omit",
      referrerPolicy: "no-referrer",
    });
    return [reply.status, await reply.json()];
  };
  const [status, answer] = await within(patience, ask()).catch((cause: unknown) => {
    connection.abort();
    throw failure("unreachable", "the server does not answer", cause);
  });
  if (status < 300) {
    return answer;
  }
  const isPassing = status >= 500 || status === TOO_MANY_REQUESTS;
  const { code = "unreachable", message = `HTTP ${status}` } = answer?.error ?? {};
  throw failure(isPassing ? "busy" : code, message);
}

/** The same, for the routes of a match. */
export const post: <Route extends keyof Routes>(
  server: string,
  route: Route,
  body: object,
  options?: Parameters<typeof request>[3],
) => Promise<Routes[Route]> = request;

export function isWorthRetrying(code: string): boolean {
  return code === "unreachable" || code === "busy";
}

/** Uneven, so that a class does not come back all at once. */
export function retryDelay(failures: number): number {
  const [FIRST, LONGEST] = [400, 2000];
  return Math.min(FIRST * failures, LONGEST) * (1 + Math.random() / 2);
}
