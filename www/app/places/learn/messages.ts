import { en, type LearnMessages } from "../../../messages/en/learn.ts";
import { zh } from "../../../messages/zh/learn.ts";
import type { App } from "../../app.ts";

export function learnMessages(app: App): LearnMessages {
  return app.speak({ en, zh });
}
