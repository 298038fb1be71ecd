// Makes the site installable, and able to work offline. It loads once the board is playable.

import type { App } from "../app.ts";
import { isIos } from "../ios/device.ts";

function addLink(rel: string, href: string): void {
  document.head.append(Object.assign(document.createElement("link"), { rel, href }));
}

export async function keepOffline(app: App): Promise<void> {
  if (import.meta.env.MODE !== "site" || location.protocol === "file:") {
    return;
  }
  addLink("manifest", "manifest.webmanifest");
  addLink("apple-touch-icon", "icon-180.png");
  if (isIos()) {
    // Advice that does not load is given at the next visit.
    app.load(import("../ios/advice.ts")).then(
      (part) => part.adviseOnStorage(app),
      () => undefined,
    );
  }
  // Browsers offer service workers only to https and to this computer.
  await navigator.serviceWorker?.register("service-worker.js");
}
