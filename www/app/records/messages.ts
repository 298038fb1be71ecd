import { en, type RecordMessages } from "../../messages/en/records.ts";
import { zh } from "../../messages/zh/records.ts";
import type { App } from "../app.ts";

export function recordMessages(app: App): RecordMessages {
  return app.speak({ en, zh });
}
