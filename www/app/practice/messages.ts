import { en, type PracticeMessages } from "../../messages/en/practice.ts";
import { zh } from "../../messages/zh/practice.ts";
import type { App } from "../app.ts";

export function practiceMessages(app: App): PracticeMessages {
  return app.speak({ en, zh });
}
