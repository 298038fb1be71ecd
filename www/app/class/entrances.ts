// The ways into a class from Teach and from Learn. A site with no server has neither.

import { button, type Piece, when } from "../../ui/controls.ts";
import { PUPILS_PLACE } from "../library/progress/classes.ts";
import { serverOfSite } from "../live/server.ts";
import type { App } from "../shell/app.ts";
import { tool } from "../widgets/foot-bar.ts";

export function classTool(app: App): Piece {
  return when(serverOfSite(), () => tool(app.words.classes.title, "class", () => app.go("class")));
}

export function joinButton(app: App): Piece {
  const say = app.words.pupil;
  const isInClass = app.library.progress.all(PUPILS_PLACE).length > 0;
  return when(serverOfSite(), () =>
    button(isInClass ? say.myClass : say.join.title, () => app.go(isInClass ? "pupil" : "join")),
  );
}
