import { en, type ShareMessages } from "../../messages/en/share.ts";
import { zh } from "../../messages/zh/share.ts";
import type { App } from "../app.ts";

export function shareMessages(app: App): ShareMessages {
  return app.speak({ en, zh });
}
