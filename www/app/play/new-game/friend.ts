// Starts a game with a friend from the New game dialog.

import { asFailure } from "../../../api/errors.ts";
import type { Setup } from "../../../generated/live.js";
import { liveWords } from "../../../messages/live.ts";
import { serverOfSite } from "../../live/server.ts";
import type { App } from "../../shell/app.ts";
import type { FriendForm } from "./friend-fields.ts";

function problemOf(app: App, thrown: unknown): string {
  const { code } = asFailure(thrown, "part-failed");
  if (code === "bad-clock" || code === "bad-request") {
    return app.words.friend.badClock;
  }
  const isUnloaded = code === "part-failed" || code === "wasm-failed";
  return isUnloaded ? app.messages.notice["part-failed"] : liveWords(app.language).fault(code);
}

/** Resolves with what went wrong, which is empty if nothing did. */
export async function startWithFriend(app: App, terms: Setup, form: FriendForm): Promise<string> {
  const { dialog } = app;
  const byChance = Math.random() < 0.5 ? "black" : "white";
  const seat = form.color === "chance" ? byChance : form.color;
  const name = form.name.trim();
  const setup = { ...terms, [seat]: name || undefined };
  const server = form.isLive ? serverOfSite() : undefined;
  try {
    const { makeLinkGame, makeLiveGame } = await app.load(import("../../live/starting.ts"));
    const document = server
      ? await makeLiveGame(app, server, { ...setup, clock: form.clock, hints: form.hints }, seat)
      : await makeLinkGame(app, setup, seat);
    // Whoever has closed the dialog meanwhile has changed their mind.
    if (app.dialog === dialog) {
      app.prefer({ name });
      app.open(Object.assign(document, { isChosen: true }));
    }
    return "";
  } catch (thrown) {
    return problemOf(app, thrown);
  }
}
