import { en, type SetMessages } from "../../messages/en/sets.ts";
import { zh } from "../../messages/zh/sets.ts";
import type { App } from "../app.ts";

export function setMessages(app: App): SetMessages {
  return app.speak({ en, zh });
}
