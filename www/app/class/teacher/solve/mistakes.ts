// A problem of a given set on the projector, with the class's wrong moves.

import { lookAt } from "../../../../element/host.ts";
import type { Screen } from "../../../shell/screen.ts";
import { showingMistakes } from "../../../teach/results/mistakes.ts";
import { listenToClicker } from "../../../widgets/clicker.ts";
import { allowPresenting, presentingLooks } from "../../../widgets/presentation.ts";
import type { Teacher } from "../teacher.ts";
import { classTable, pagesOf } from "./table.ts";

/** None if the class cannot be reached, or has no such problem. */
export async function mistakesScreen(
  teacher: Teacher,
  id: string,
  page: number,
): Promise<Screen | undefined> {
  const { app, line } = teacher;
  line.watch(id);
  await lookAt([line], false).catch(() => undefined);
  const set = line.view?.sets.find((each) => each.id === id);
  const homework = set && (await pagesOf(teacher, set).catch(() => undefined));
  if (!set || !homework) {
    return undefined;
  }
  const activity = showingMistakes(
    {
      app,
      table: () => classTable(teacher, set, homework),
      turnTo: (index) => teacher.go("solve", id, index),
      close: () => teacher.go("solve", id),
    },
    page,
  );
  const takeover = activity?.takeover;
  return (
    takeover && {
      name: "teach",
      attributes: () => ({ overlays: "groups", crop: "" }),
      looks: () => ["editor", ...presentingLooks()],
      enter(signal) {
        app.show(takeover.copy, takeover.controller);
        allowPresenting(app, signal);
        listenToClicker(app, (steps) => activity.step?.(steps), signal);
      },
      slots: () => activity.slots(),
    }
  );
}
