import { en, type LibraryMessages } from "../../messages/en/library.ts";
import { zh } from "../../messages/zh/library.ts";
import type { App } from "../app.ts";

export function libraryMessages(app: App): LibraryMessages {
  return app.speak({ en, zh });
}
