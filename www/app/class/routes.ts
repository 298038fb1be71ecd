// The addresses of classes and shared boards. A pupil's tablet loads none of the teacher's code.

import "./class.css";
import { html } from "lit-html";
import { button, row } from "../../ui/controls.ts";
import { serverOfSite } from "../live/server.ts";
import type { App } from "../shell/app.ts";
import type { Screen } from "../shell/screen.ts";

function withoutServer(app: App): Screen {
  return {
    name: "teach",
    page: () => html`<div class="stack lone"><p role="alert">${app.words.classes.noServer}</p>
      ${row([button(app.words.friend.toBoard, () => app.go("play"))])}
    </div>`,
  };
}

export async function screenAt(app: App, fragment: string): Promise<Screen> {
  // Chat programs take the punctuation after a link for part of it.
  const [kind, ...path] = fragment.match(/^#([\w/]*)/)?.[1]?.split("/") ?? [];
  if (kind === "board") {
    return (await import("../share/live/visiting.ts")).visitScreen(app, fragment);
  }
  if (!serverOfSite()) {
    return withoutServer(app);
  }
  if (kind === "class") {
    return (await import("./teacher/index.ts")).teachersScreen(app, path);
  }
  const pupil = await import("./pupil/index.ts");
  return kind === "join" ? pupil.joinScreen(app, path) : pupil.pupilsScreen(app, path);
}
