// From the address's fragment to a screen.

import type { App } from "./app.ts";
import { SCREEN_NAMES, type Screen, type Screens } from "./screen.ts";

export async function screenInAddress(app: App, screens: Screens): Promise<Screen> {
  if (!location.hash && app.preferences.isPupil) {
    history.replaceState(null, "", "#pupil");
  }
  const { hash } = location;
  if (hash.startsWith("#live/")) {
    return (await app.load(import("../live/joining.ts"))).followAddress(app, hash);
  }
  if (/^#(board|class|join|pupil)\b/.test(hash)) {
    return (await app.load(import("../class/routes.ts"))).screenAt(app, hash);
  }
  const linked =
    location.hash.startsWith("#sgf") &&
    (await (
      await app.load(import("../my-games/following.ts"))
    ).followLink(app, location.hash.slice(1)));
  if (linked) {
    return linked;
  }
  if (/^#(set|in)\d/.test(location.hash)) {
    await (await app.load(import("../sets/following.ts"))).followLink(app, location.hash);
  }
  const [first, ...rest] = location.hash.slice(1).split("/");
  const name =
    SCREEN_NAMES.find((known) => known === first) ?? (await app.library.get("game")).screen;
  return screens[name](app, rest.join("/"));
}
