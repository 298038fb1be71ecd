// What stands beside the teacher's board while a class is open, on whichever screen.

import "../../bar.css";
import "../../class.css";
import { html } from "lit-html";
import { button, type Piece, row, when } from "../../../../ui/controls.ts";
import { nameOf, pupilsByName, type Teacher } from "../teacher.ts";

function chooseHolder(teacher: Teacher): void {
  const { app } = teacher;
  const give = (pupil: number): void => {
    app.showDialog(undefined);
    void teacher.order({ kind: "stones", pupil });
  };
  app.showDialog({
    title: () => app.words.classes.show.handStones,
    content() {
      const here = pupilsByName(teacher).filter(({ isHere }) => isHere);
      const names = here.map(({ id, name, wantsHelp }) =>
        button(name, () => give(id), { isPrimary: wantsHelp }),
      );
      return here.length > 0
        ? html`<div class="names">${names}</div>`
        : html`<p>${app.words.classes.nobodyHere}</p>`;
    },
  });
}

/** What the class is doing with the board, and the buttons that go on from there. */
function standing(teacher: Teacher): [sentence: string, buttons: Piece[]] {
  const { view, broadcast, app } = teacher;
  const say = app.words.classes.show;
  const { poll, holder } = view.show ?? {};
  const ordering = (
    label: string,
    order: Parameters<Teacher["order"]>[0],
    isPrimary = false,
  ): Piece => button(label, () => teacher.order(order), { isPrimary });
  const stop = ordering(say.stop, { kind: "stop-showing" });
  if (!broadcast) {
    return [
      view.name,
      app.isBoardPrivate ? [] : [ordering(say.start, { kind: "show", tab: teacher.tab })],
    ];
  }
  if (broadcast.isHeld) {
    return [say.isHeld, [stop]];
  }
  if (poll?.counts) {
    return [say.answered(poll.answers), [ordering(say.clear, { kind: "stop-asking" }), stop]];
  }
  if (poll) {
    const here = Math.max(view.pupils.filter(({ isHere }) => isHere).length, poll.answers);
    const cancel = ordering(app.words.classes.cancel, { kind: "stop-asking" });
    return [
      say.answering(poll.answers, here),
      [ordering(say.reveal, { kind: "reveal" }, true), cancel],
    ];
  }
  if (holder) {
    return [
      say.hasStones(nameOf(teacher, holder)),
      [ordering(say.takeBack, { kind: "stones", pupil: null }, true), stop],
    ];
  }
  const ask = ordering(say.ask, { kind: "ask", position: broadcast.position });
  return [
    say.sees(view.name),
    [
      ask,
      when(broadcast.takesTaps, () => button(say.handStones, () => chooseHolder(teacher))),
      stop,
    ],
  ];
}

export function classBar(teacher: Teacher): Piece {
  const { view, app, line, broadcast } = teacher;
  const say = app.words.classes;
  const [sentence, buttons] = standing(teacher);
  const calls = app.board.join([
    view.knocks.length > 0 && say.door.waiting(view.knocks.length),
    ...view.pupils.map(({ wantsHelp, name }) => wantsHelp && say.asksForHelp(name)),
  ]);
  return html`<div slot="top" class="live-bar">
    <p role="status">${line.isOffline ? say.offline(line.unconfirmed > 0) : sentence}
      ${when(calls, () => html`<span class="calling">${calls}</span>`)}</p>
    ${button(say.toClass, () => teacher.go())}${broadcast ? row(buttons) : buttons}
  </div>`;
}
