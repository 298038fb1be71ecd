// Pupils: the way in, large enough for a projector, and all who are in the class.

import "../../../share/share.css";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { every } from "../../../../element/host.ts";
import { button, type Piece, when } from "../../../../ui/controls.ts";
import { baseAddress, worksOnlyHere } from "../../../share/links.ts";
import { qrCode, qrImage } from "../../../share/qr.ts";
import { SharedLink } from "../../../share/shared-link.ts";
import { tool } from "../../../widgets/foot-bar.ts";
import { nameForm } from "../../../widgets/name-form.ts";
import type { Pupil } from "../../protocol.ts";
import { type Panel, spacedCode } from "../frame.ts";
import { pupilsByName, type Teacher } from "../teacher.ts";
import { showCheck } from "./check.ts";
import { lookAtNetwork } from "./network.ts";
import { showPupil } from "./pupil.ts";

const ADDRESS_MILLISECONDS = 5000;

function joinLink({ line, view }: Teacher): string {
  return `${baseAddress()}#join/${line.room}/${view.pass}`;
}

function showLink(teacher: Teacher): void {
  const { app } = teacher;
  const link = new SharedLink(app, joinLink(teacher));
  app.showDialog({
    title: () => app.words.classes.door.sendLink,
    content: () => html`<p>${app.words.classes.door.aboutLink}</p>${link.warning()}${link.field()}`,
  });
}

function door(teacher: Teacher): Piece {
  const { view, app } = teacher;
  const say = app.words.classes.door;
  const link = joinLink(teacher);
  const picture = (): Piece => {
    const code = qrCode(link);
    return code && qrImage(code, say.qr);
  };
  const typed = `${baseAddress().replace(/^https?:\/\//, "")}#join`;
  return html`<section class="door">
    ${guard([link, app.language], picture)}
    <div class="stack">
      <p>${say.scanOrGo}</p><p class="address">${typed}</p>
      <p>${say.andType}</p><p class="big-code">${spacedCode(view.code)}</p>
      ${when(worksOnlyHere(link), () => html`<p class="caution">${say.onlyHere}</p>`)}
    </div>
  </section>`;
}

function roster(teacher: Teacher): Piece {
  const say = teacher.app.words.classes;
  const pupils = pupilsByName(teacher);
  const tile = ({ id, name, isHere }: Pupil): Piece =>
    html`<button type="button" class=${isHere ? "here" : "away"} @click=${() => showPupil(teacher, id)}
      ><span role="img" aria-label=${isHere ? say.here : say.away}>${isHere ? "●" : "○"}</span> <bdi>${name}</bdi></button>`;
  return html`<h3 aria-live="polite">${say.door.count(pupils.filter(({ isHere }) => isHere).length, pupils.length)}</h3>
    <div class="names roster">${pupils.map(tile)}</div>`;
}

function latecomers(teacher: Teacher): Piece {
  const say = teacher.app.words.classes;
  const enrol = (name: string): unknown => teacher.order({ kind: "enrol", name });
  return html`<div class="latecomers stack divided">
    ${button(say.check.title, () => showCheck(teacher))}
    ${nameForm({ label: say.door.withoutDevice, action: say.door.add, take: enrol })}
  </div>`;
}

export function pupilsPanel(teacher: Teacher): Panel {
  const { app } = teacher;
  return {
    enter(signal) {
      const look = (): unknown =>
        worksOnlyHere(teacher.line.server) && lookAtNetwork().then(() => app.update());
      every(ADDRESS_MILLISECONDS, look, signal);
      look();
    },
    main: () =>
      html`${when(teacher.view.isDoorOpen, () => door(teacher))}${roster(teacher)}${latecomers(teacher)}`,
    tools() {
      const say = app.words.classes.door;
      const { isDoorOpen } = teacher.view;
      const toggleDoor = (): unknown => teacher.order({ kind: "door", isOpen: !isDoorOpen });
      return [
        tool(isDoorOpen ? say.close : say.open, "door", toggleDoor),
        tool(say.sendLink, "send", () => showLink(teacher), { isDisabled: !isDoorOpen }),
      ];
    },
  };
}
