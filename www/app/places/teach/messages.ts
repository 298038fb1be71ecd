import { en, type TeachMessages } from "../../../messages/en/teach.ts";
import { zh } from "../../../messages/zh/teach.ts";
import type { App } from "../../app.ts";

export function teachMessages(app: App): TeachMessages {
  return app.speak({ en, zh });
}
