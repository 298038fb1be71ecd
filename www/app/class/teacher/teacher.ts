import { html } from "lit-html";
import { button, row } from "../../../ui/controls.ts";
import { TAUGHT_CLASS, type TaughtClass } from "../../library/progress/classes.ts";
import type { App } from "../../shell/app.ts";
import { byName } from "../../widgets/by-name.ts";
import type { Line } from "../line.ts";
import type { Order, Player, StaffView } from "../protocol.ts";

export const PARTS = ["pupils", "show", "solve", "play", "term"] as const;
export type Part = (typeof PARTS)[number];

/** All that a part of the teacher's screen may ask of the class. */
export interface Teacher {
  readonly app: App;
  readonly line: Line<StaffView>;
  /** Not to be read until the line has one. */
  readonly view: StaffView;
  /** Tells this tab from the teacher's others. */
  readonly tab: number;
  /** The one that was open last. */
  part: Part;
  /** There is one while the class follows this tab's board. */
  readonly broadcast:
    | Readonly<{ isHeld: boolean; takesTaps: boolean; position: string }>
    | undefined;
  /** Resolves with whether it was carried out. If not, the teacher has been told why. */
  order(order: Order): Promise<boolean>;
  /** Ends a show and a pause, so that pupils can get on with what they have been given. */
  release(): Promise<void>;
  go(part?: Part, ...more: (string | number)[]): void;
  keep(changes: Partial<TaughtClass>): void;
  end(): void;
}

/** A dialog would cover it. */
export function tellRefusal(app: App, code: string): void {
  app.showDialog(undefined);
  app.notices.tell("class", () => app.words.classes.refused(code));
}

export function leaveClass(teacher: Teacher): void {
  teacher.end();
  teacher.app.go("class");
}

/** This browser no longer lists the class. */
export function forgetClass(teacher: Teacher): void {
  teacher.app.library.progress.write(TAUGHT_CLASS, teacher.line.room, undefined);
  leaveClass(teacher);
}

export function nameOf({ app, view }: Teacher, player: Player): string {
  const say = app.words.classes.players;
  return typeof player === "number"
    ? (view.pupils.find(({ id }) => id === player)?.name ?? say.gone)
    : say[player];
}

export function pupilsByName({ app, view }: Teacher): StaffView["pupils"] {
  return byName(app, view.pupils);
}

/** For what cannot be taken back. */
export function confirm(
  { app }: Teacher,
  [title, about]: [string, string],
  goAhead: () => unknown,
): void {
  const act = (): void => {
    app.showDialog(undefined);
    goAhead();
  };
  app.showDialog({
    before: app.dialog,
    title: () => title,
    content: () => html`<p>${about}</p>
      ${row([button(app.words.classes.cancel, () => app.showDialog(app.dialog?.before)), button(title, act)])}`,
  });
}
