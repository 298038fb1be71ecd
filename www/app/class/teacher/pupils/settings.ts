// The class as a whole: its name, the links for another device and for a helper, and its end.

import { html } from "lit-html";
import { button, type Piece, when } from "../../../../ui/controls.ts";
import { TAUGHT_CLASS } from "../../../library/progress/classes.ts";
import { baseAddress } from "../../../share/links.ts";
import { SharedLink } from "../../../share/shared-link.ts";
import { nameForm } from "../../../widgets/name-form.ts";
import { faultOf, newSecret } from "../../line.ts";
import { confirm, forgetClass, leaveClass, type Teacher, tellRefusal } from "../teacher.ts";
import { exportButton } from "../term/export.ts";

/** The class may be looking, so the link is drawn only when it is asked for. */
function showKey(teacher: Teacher, purpose: "device" | "helper", secret: string): void {
  const { app, line } = teacher;
  const link = new SharedLink(app, `${baseAddress()}#class/${line.room}/${secret}`);
  let isShown = false;
  const show = (): void => {
    isShown = true;
    app.update();
  };
  app.showDialog({
    before: app.dialog,
    title: () => app.words.classes.settings[purpose],
    content() {
      const say = app.words.classes.settings;
      return html`<p>${say.aboutKey[purpose]}</p>
        ${isShown ? html`${link.warning()}${link.field()}${link.code()}` : html`<p class="caution">${say.keepItHidden}</p>${button(say.showLink, show, { isPrimary: true })}`}`;
    },
  });
}

async function inviteHelper(teacher: Teacher): Promise<void> {
  const known = teacher.app.library.progress.read(TAUGHT_CLASS, teacher.line.room)?.helpersSecret;
  const secret = (teacher.view.hasHelper && known) || newSecret();
  if (await teacher.order({ kind: "helper", secret })) {
    teacher.keep({ helpersSecret: secret });
    showKey(teacher, "helper", secret);
  }
}

async function deleteClass(teacher: Teacher): Promise<void> {
  const { app, line } = teacher;
  try {
    await line.ask("delete");
    forgetClass(teacher);
  } catch (thrown) {
    tellRefusal(app, faultOf(thrown));
  }
}

function teachersOwn(teacher: Teacher): Piece {
  const { view, line, app } = teacher;
  const say = app.words.classes.settings;
  const rename = (name: string): unknown => teacher.order({ kind: "title", name });
  const askToDelete = (): void =>
    confirm(teacher, [say.delete, say.aboutDeleting(view.name)], () => deleteClass(teacher));
  return html`${nameForm({ label: say.name, action: app.words.classes.pupil.rename, value: view.name, take: rename })}
    <div class="pairs">
      ${button(say.device, () => showKey(teacher, "device", line.secret))}
      ${button(say.helper, () => inviteHelper(teacher))}
      ${when(view.hasHelper, () => html`<div class="wide stack">${button(say.dismissHelper, () => teacher.order({ kind: "helper", secret: null }))}</div>`)}
      ${exportButton(teacher)}${button(say.delete, askToDelete)}
    </div>`;
}

export function showSettings(teacher: Teacher): void {
  const { app } = teacher;
  const leave = (): void => {
    app.showDialog(undefined);
    leaveClass(teacher);
  };
  app.showDialog({
    title: () => app.words.classes.settings.title,
    content: () =>
      html`${teacher.view.role === "teacher" ? teachersOwn(teacher) : exportButton(teacher)}${button(app.words.classes.settings.leave, leave)}`,
  });
}
