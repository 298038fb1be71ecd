// A pupil at a set that the teacher has given.

import { loadJudge } from "../../../element/host.ts";
import { Solving } from "../../learn/homework/solving.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import type { Desk } from "./desk.ts";
import { ClassHomework, type HeldSet, type Satchel } from "./homework.ts";

class GivenSet extends Solving {
  constructor(
    app: App,
    private readonly desk: Desk,
    protected override readonly homework: ClassHomework,
  ) {
    super(app, homework);
  }

  protected ending(): ReturnType<Solving["ending"]> {
    const finish = (): void => {
      this.homework.finish();
      this.desk.choose(undefined);
    };
    return [this.app.words.pupil.done, finish];
  }
}

export async function solvingScreen(app: App, desk: Desk, set: HeldSet): Promise<Screen> {
  await loadJudge(app.language);
  return new GivenSet(app, desk, new ClassHomework(app, desk.satchel as Satchel, set));
}
