// From the address's fragment to a place.

import { asFailure } from "../api/errors.ts";
import type { App, NoticeCode } from "./app.ts";
import { GameDocument } from "./document.ts";
import { PLACE_NAMES, type Place, type PlaceName, type PlaceOpener } from "./place.ts";
import * as play from "./play/index.ts";

const PLACES: Record<PlaceName, () => Promise<{ open: PlaceOpener }>> = {
  play: async () => play,
  review: () => import("./review/index.ts"),
  learn: () => import("./learn/index.ts"),
  teach: () => import("./teach/index.ts"),
};

/** A link's game joins the saved ones, and the address becomes its place's, for the next reload. */
async function followLink(app: App, fragment: string): Promise<Place | undefined> {
  const { readLink } = await import("./links.ts");
  try {
    const { game, place } = await readLink(fragment);
    if (place === "problem") {
      return {
        name: "learn",
        attributes: () => ({ mode: "problem", overlays: "groups" }),
        enter: () => app.show(game),
      };
    }
    await app.desk.get(place === "teach" ? place : "game");
    app.desk.put(new GameDocument([game], place));
    history.replaceState(null, "", `#${place}`);
  } catch (thrown) {
    app.notify(asFailure(thrown, "link-cut-off").code as NoticeCode);
    history.replaceState(null, "", "#");
  }
  return undefined;
}

export async function placeInAddress(app: App): Promise<Place> {
  const linked =
    location.hash.startsWith("#sgf") && (await followLink(app, location.hash.slice(1)));
  if (linked) {
    return linked;
  }
  const [first, ...rest] = location.hash.slice(1).split("/");
  const name = PLACE_NAMES.find((known) => known === first) ?? (await app.desk.get("game")).place;
  return (await PLACES[name]()).open(app, rest.join("/"));
}
