// A pupil's screens. The class decides which one is shown, so they all have one address.

import "./pupil.css";
import { PUPILS_PLACE } from "../../library/progress/classes.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { Desk, nameOfTask, type Task } from "./desk.ts";
import { followingScreen } from "./following.ts";
import { isKnownTo, Joining } from "./join.ts";
import { pupilsHeader } from "./menu.ts";
import { playingScreen } from "./playing.ts";
import { restingScreen } from "./resting.ts";
import { solvingScreen } from "./solving.ts";

let current: Desk | undefined;

function screenFor(app: App, desk: Desk, task: Task): Screen | Promise<Screen> {
  switch (task.kind) {
    case "following":
      return followingScreen(app, desk, task.board);
    case "playing":
      return playingScreen(app, desk, task.game);
    case "solving":
      return solvingScreen(app, desk, task.set);
    default:
      return restingScreen(app, desk, task.kind);
  }
}

/** It lasts from screen to screen, until the pupil goes elsewhere in the app. */
function deskIn(app: App, wanted: string | undefined): Desk | undefined {
  const places = app.library.progress.all(PUPILS_PLACE).sort(([, a], [, b]) => b.usedAt - a.usedAt);
  const [room, place] = places.find(([each]) => each === (wanted ?? each)) ?? [];
  if (current?.signal.aborted || current?.line.secret !== place?.secret) {
    current?.end();
    current = room && place ? new Desk(app, room, place) : undefined;
  }
  return current;
}

function seated(app: App, desk: Desk, screen: Screen, isStale: () => boolean): Screen {
  const enter = screen.enter?.bind(screen);
  const keepUp = (): void => {
    if (isStale() || (!desk.isCurrent && !desk.signal.aborted)) {
      app.refresh();
    }
    app.board.update();
  };
  const own: Partial<Screen> = {
    header: () => pupilsHeader(app, desk),
    enter(signal) {
      enter?.(signal);
      desk.onChange(keepUp, signal);
      keepUp();
    },
    onLibraryChange: keepUp,
    leave: () => location.hash.startsWith("#pupil") || desk.end(),
  };
  return Object.assign(screen, own);
}

export async function pupilsScreen(app: App, [room, part]: string[]): Promise<Screen> {
  const desk = deskIn(app, room);
  if (!desk) {
    app.prefer({ isPupil: false });
    history.replaceState(null, "", "#join");
    return new Joining(app, {});
  }
  if (part === "other") {
    const joining = new Joining(app, { room: desk.line.room, from: desk });
    return Object.assign(joining, {
      leave: () => location.hash.startsWith("#pupil") || desk.end(),
    });
  }
  app.prefer({ isPupil: true });
  const { task } = desk;
  const screen = await screenFor(app, desk, task);
  return seated(app, desk, screen, () => nameOfTask(desk.task) !== nameOfTask(task));
}

/** A device that the class knows goes straight in. */
export async function joinScreen(app: App, [room, pass]: string[]): Promise<Screen> {
  if (room && (await isKnownTo(app, room))) {
    history.replaceState(null, "", `#pupil/${room}`);
    return pupilsScreen(app, [room]);
  }
  return new Joining(app, { room, pass });
}
