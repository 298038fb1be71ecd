// Show: one tap puts a set, a game or an empty board on the projector and on every pupil's screen.

import "../../../widgets/cards.css";
import { html } from "lit-html";
import type { Piece } from "../../../../ui/controls.ts";
import type { GameDocument } from "../../../library/document.ts";
import type { Entry } from "../../../library/entry.ts";
import { emptyBoard } from "../../../library/index.ts";
import { picture } from "../../../widgets/picture.ts";
import { setPresenting } from "../../../widgets/presentation.ts";
import type { Panel } from "../frame.ts";
import type { Teacher } from "../teacher.ts";

const MOST_GAMES = 12;
const EMPTY_ROWS: string[] = Array(9).fill(".".repeat(9));

/** The class follows this tab's board from now on, and the teacher goes to it. */
export function showToClass(teacher: Teacher, address: string): void {
  if (!teacher.broadcast) {
    void teacher.order({ kind: "show", tab: teacher.tab });
  }
  setPresenting(teacher.app, true);
  teacher.app.showDialog(undefined);
  teacher.app.go(address);
}

async function show(teacher: Teacher, document: GameDocument | undefined): Promise<void> {
  const { library } = teacher.app;
  if (document) {
    document.screen = document.screen === "teach" ? "teach" : "review";
    await library.get(document.screen === "teach" ? "teach" : "game");
    library.put(document);
    showToClass(teacher, document.screen);
  }
}

export function showPanel(teacher: Teacher): Panel {
  const { app } = teacher;
  let [sets, games]: Entry[][] = [[], []];
  const card = (rows: string[], title: string, choose: () => unknown): Piece =>
    html`<li><button type="button" @click=${choose}>${picture(rows)}<b>${title}</b></button></li>`;
  const stored = (entry: Entry, title: string): Piece =>
    card(entry.summary.rows.split(" "), title, async () =>
      show(teacher, await app.library.heldOrStored(entry)),
    );
  const titleOfGame = ({ name, summary }: Entry): string =>
    name ||
    [summary.black, summary.white].filter(Boolean).join(" – ") ||
    app.words.classes.show.game(summary.moves);
  return {
    async enter() {
      const [allSets, allGames] = await Promise.all([
        app.library.games.list("teach"),
        app.library.games.list("game"),
      ]);
      sets = allSets.filter(({ isDraft }) => !isDraft);
      games = allGames
        .filter(({ isDraft, match }) => !isDraft && !match?.hidesEngine)
        .slice(0, MOST_GAMES);
      app.update();
    },
    main() {
      const say = app.words.classes.show;
      return html`<p>${say.about}</p><h3>${say.yourSets}</h3>
        <ul class="cards">
          ${sets?.map((entry) => stored(entry, entry.name || app.words.sets.untitled))}
          ${card(EMPTY_ROWS, say.emptyBoard, () => show(teacher, emptyBoard("teach")))}
        </ul>
        ${games?.length ? html`<h3>${say.yourGames}</h3><ul class="cards">${games.map((entry) => stored(entry, titleOfGame(entry)))}</ul>` : undefined}`;
    },
  };
}
