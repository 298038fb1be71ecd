// Those who wait at the door. One tap lets in all about whom there is no doubt.

import { html } from "lit-html";
import { button, CLOSE_ICON, type Piece, row, when } from "../../../../ui/controls.ts";
import type { Knock } from "../../protocol.ts";
import type { Teacher } from "../teacher.ts";

/** The name is that of a pupil who is at another device now, or two are knocking with it. */
function isInDoubt({ view }: Teacher, knock: Knock): boolean {
  const isTwin = ({ id, name }: Knock): boolean =>
    id < knock.id && name.toLowerCase() === knock.name.toLowerCase();
  return (
    view.pupils.some(({ id, isHere }) => id === knock.pupil && isHere) || view.knocks.some(isTwin)
  );
}

export function knockCard(teacher: Teacher): Piece {
  const say = teacher.app.words.classes.door;
  const { knocks } = teacher.view;
  const plain = knocks.filter((knock) => !isInDoubt(teacher, knock));
  const admit = (some: Knock[]): unknown =>
    teacher.order({ kind: "admit", knocks: some.map(({ id, pupil }) => ({ knock: id, pupil })) });
  const turnAway = ({ id, name }: Knock): Piece =>
    button(say.turnAway(name), () => teacher.order({ kind: "turn-away", knocks: [id] }), {
      icon: CLOSE_ICON,
    });
  const chip = (knock: Knock): Piece =>
    html`<li><bdi>${knock.name}</bdi>${when(knock.pupil === null, () => html` <small>${say.isNew}</small>`)}${turnAway(knock)}</li>`;
  const doubt = (knock: Knock): Piece =>
    html`<div class="stack divided"><p>${say.isHereAlready(knock.name)}</p>
      ${row([
        when(knock.pupil !== null, () => button(say.same(knock.name), () => admit([knock]))),
        button(say.another(knock.name), () => admit([{ ...knock, pupil: null }])),
        turnAway(knock),
      ])}
    </div>`;
  return when(
    knocks.length > 0,
    () => html`<section class="card stack">
      <h3 aria-live="polite">${say.waiting(knocks.length)}</h3>
      ${when(plain.length > 0, () => html`${button(say.letIn(plain.length), () => admit(plain), { isPrimary: true })}<ul class="knocks">${plain.map(chip)}</ul>`)}
      ${knocks.filter((knock) => !plain.includes(knock)).map(doubt)}
    </section>`,
  );
}
