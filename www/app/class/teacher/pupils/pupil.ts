// One pupil: their name and step, today's mark, and what can be done with all that is theirs.

import { html } from "lit-html";
import { button, checkbox, type Piece, when } from "../../../../ui/controls.ts";
import { select } from "../../../../ui/select.ts";
import { nameForm } from "../../../widgets/name-form.ts";
import type { Pupil } from "../../protocol.ts";
import { confirm, pupilsByName, type Teacher } from "../teacher.ts";
import { exportButton } from "../term/export.ts";

const STEPS = Array.from({ length: 99 }, (_, index) => [index + 1, `${index + 1}`] as const);

function merging(teacher: Teacher, pupil: Pupil): Piece {
  const say = teacher.app.words.classes.pupil;
  const others = pupilsByName(teacher).filter(({ id }) => id !== pupil.id);
  const ask = (into: Pupil | undefined): void =>
    into &&
    confirm(teacher, [say.merge, say.aboutMerging(pupil.name, into.name)], () =>
      teacher.order({ kind: "merge", pupil: pupil.id, into: into.id }),
    );
  const options = others.map((other) => [other, other.name] as const);
  return when(others.length > 0, () =>
    select<Pupil | undefined>(say.sameAs, [[undefined, "–"], ...options], undefined, ask),
  );
}

function content(teacher: Teacher, pupil: Pupil): Piece {
  const say = teacher.app.words.classes.pupil;
  const { id, name, step, came, sitsOut } = pupil;
  const isTeacher = teacher.view.role === "teacher";
  const rename = (to: string): unknown => teacher.order({ kind: "rename", pupil: id, name: to });
  const remove = (): void =>
    confirm(teacher, [say.remove(name), say.aboutRemoving(name)], () =>
      teacher.order({ kind: "remove", pupil: id }),
    );
  return html`${nameForm({ label: say.name, action: say.rename, value: name, take: rename })}
    ${select(say.step, STEPS, step, (to) => teacher.order({ kind: "step", pupil: id, step: to }))}
    <div>
      ${checkbox(say.came, came, () => teacher.order({ kind: "came", pupil: id, came: !came }))}
      ${checkbox(say.sitsOut, sitsOut, () => teacher.order({ kind: "sit-out", pupil: id, isOn: !sitsOut }))}
    </div>
    ${when(isTeacher, () => merging(teacher, pupil))}
    <div class="pairs">${exportButton(teacher, pupil)}${when(isTeacher, () => button(say.remove(name), remove))}</div>`;
}

export function showPupil(teacher: Teacher, id: number): void {
  const find = (): Pupil | undefined => teacher.view.pupils.find((pupil) => pupil.id === id);
  teacher.app.showDialog({
    title: () => find()?.name ?? teacher.app.words.classes.players.gone,
    content() {
      const pupil = find();
      return pupil && content(teacher, pupil);
    },
  });
}
