// The teacher's addresses: `#class`, a class's parts, and the link that brings a class to this device.

import "../../teach/teach.css";
import "./teacher.css";
import { loadJudge, lookAt, prepareLive } from "../../../element/host.ts";
import { TAUGHT_CLASS } from "../../library/progress/classes.ts";
import { faultScreen } from "../../live/fault.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { faultOf, Line } from "../line.ts";
import type { StaffView } from "../protocol.ts";
import { classPage, type Panel } from "./frame.ts";
import { listScreen } from "./list.ts";
import { gameScreen } from "./play/game.ts";
import { PlayPanel } from "./play/index.ts";
import { pupilsPanel } from "./pupils/index.ts";
import { showPanel } from "./show/index.ts";
import { SolvePanel } from "./solve/index.ts";
import { mistakesScreen } from "./solve/mistakes.ts";
import { PARTS, type Part, type Teacher } from "./teacher.ts";
import { teach, teacherAtWork } from "./teaching.ts";
import { TermPanel } from "./term/index.ts";

const PANELS: Record<Part, (teacher: Teacher, about?: string) => Panel> = {
  pupils: pupilsPanel,
  show: showPanel,
  solve: (teacher, set) => new SolvePanel(teacher, set),
  play: (teacher) => new PlayPanel(teacher),
  term: (teacher) => new TermPanel(teacher),
};

/** Gives the code of what went wrong. A helper's link takes nothing away from a teacher. */
async function takeKey(app: App, room: string, secret: string): Promise<string | undefined> {
  const line = new Line<StaffView>(room, secret);
  const fault = await lookAt([line], false).catch(faultOf);
  const { role, name = "" } = line.view ?? {};
  if (role !== "teacher" && role !== "helper") {
    return fault ?? line.trouble ?? "not-allowed";
  }
  const store = app.library.progress;
  const known = store.read(TAUGHT_CLASS, room);
  if (!known || known.isHelper) {
    store.write(TAUGHT_CLASS, room, { name, secret, isHelper: role === "helper" });
  }
  void app.library.askToKeep();
  return undefined;
}

export async function teachersScreen(app: App, path: string[]): Promise<Screen> {
  const atWork = path.length === 0 ? teacherAtWork() : undefined;
  const [room = atWork?.line.room, wanted = atWork?.part, about, page] = path;
  await Promise.all([prepareLive(app.language), loadJudge(app.language)]);
  const part = PARTS.find((each) => each === wanted);
  const fault = room && wanted && !part && (await takeKey(app, room, wanted));
  if (fault) {
    return faultScreen(app, fault, () => app.words.classes.closed(fault));
  }
  const teacher = room ? teach(app, room) : undefined;
  if (!teacher) {
    return listScreen(app, room !== undefined);
  }
  teacher.part = part ?? "pupils";
  if (path.length < 2 || !part) {
    // Whoever sees or copies the page's address must not get the key.
    history.replaceState(null, "", `#class/${room}/${teacher.part}`);
  }
  const onBoard =
    (part === "play" && about && (await gameScreen(teacher, Number(about)))) ||
    (part === "solve" && about && page && (await mistakesScreen(teacher, about, Number(page))));
  return onBoard || classPage(teacher, PANELS[teacher.part](teacher, about));
}
