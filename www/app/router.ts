// From the address's fragment to a place.

import type { App } from "./app.ts";
import { PLACE_NAMES, type Place, type Places } from "./place.ts";

export async function placeInAddress(app: App, places: Places): Promise<Place> {
  const linked =
    location.hash.startsWith("#sgf") &&
    (await (await import("./records/following.ts")).followLink(app, location.hash.slice(1)));
  if (linked) {
    return linked;
  }
  if (/^#(set|in)\d/.test(location.hash)) {
    await (await import("./sets/following.ts")).followLink(app, location.hash);
  }
  const [first, ...rest] = location.hash.slice(1).split("/");
  const name =
    PLACE_NAMES.find((known) => known === first) ?? (await app.library.get("game")).place;
  return places[name](app, rest.join("/"));
}
