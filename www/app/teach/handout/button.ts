import { button, type Piece } from "../../../element/panel/controls.ts";
import type { App } from "../../app.ts";
import { teachMessages } from "../messages.ts";

export function handOutButton(
  app: App,
  { wantsProblem = false, isPrimary = false }: { wantsProblem?: boolean; isPrimary?: boolean } = {},
): Piece {
  const show = (): Promise<void> =>
    app.use(import("./dialog.ts"), (part) => part.showHandOut(app, wantsProblem));
  return button(teachMessages(app).handOut.title, show, { isPrimary });
}
