// Results: hand-ins come in, and a grid shows who solved what.

import "./results.css";
import { html } from "lit-html";
import type { Work } from "../../../element/host.ts";
import { BIN_ICON, button, type Piece, row, when } from "../../../ui/controls.ts";
import { filePicker } from "../../../ui/file-picker.ts";
import type { GameDocument } from "../../library/document.ts";
import { removeHandIn, takeHandIn } from "../../library/progress/hand-ins.ts";
import { fileName } from "../../my-games/download.ts";
import { countHandIns, type HandIn } from "../../sets/hand-in.ts";
import { latest, type Receipt, receiveHandIns, textOfLog } from "../../sets/receiving.ts";
import type { App } from "../../shell/app.ts";
import type { Screen } from "../../shell/screen.ts";
import { pageWithBar, tool } from "../../widgets/foot-bar.ts";
import { spreadsheetTool } from "../../widgets/spreadsheet.ts";
import { allPagesTool, printTool } from "../set-page.ts";
import { grid } from "./grid.ts";
import { sheetOf } from "./sheet.ts";
import { judgeTable, tableOf } from "./table.ts";

/** So many hand-ins that went wrong are named one by one. */
const MOST_NAMED = 40;
/** A phone's keyboard pastes a line at a time. */
const PASTE_MILLISECONDS = 200;

function receiptLines(app: App, { taken, ofOtherSets, unreadable }: Receipt): Piece {
  const say = app.words.teach.results;
  const { untitled } = app.words.sets;
  const news = [
    taken.added.length > 0 && say.added(taken.added),
    taken.updated.length > 0 && say.updated(taken.updated),
    taken.known.length > 0 && say.known(taken.known),
  ];
  const troubles = [
    ...ofOtherSets.map(({ name, set }) =>
      set
        ? say[set.deletedAt ? "ofDeletedSet" : "ofOtherSet"](name, set.name || untitled)
        : say.ofUnknownSet(name),
    ),
    ...unreadable.map(({ fault, name, line }) => say[fault](name, line)),
  ];
  const named =
    troubles.length > MOST_NAMED
      ? [...troubles.slice(0, MOST_NAMED), say.moreTroubles(troubles.length - MOST_NAMED)]
      : troubles;
  return html`<p>${app.board.join(news) || (troubles.length === 0 ? say.noneFound : "")}</p>
    ${named.map((sentence) => html`<p class="caution">${sentence}</p>`)}`;
}

class Results implements Screen {
  readonly name = "teach";
  #judging: Work<void> | undefined;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly app: App,
    readonly document: GameDocument,
  ) {}

  enter(): void {
    scrollTo(0, 0);
    this.onLibraryChange();
  }

  onLibraryChange(): void {
    const { app } = this;
    this.#judging?.stop();
    this.#judging = app.startWork((signal) => judgeTable(tableOf(app, this.document), signal));
  }

  page(): Piece {
    const { app, document: set } = this;
    const say = app.words.teach.results;
    const table = tableOf(app, set);
    const { pupils } = table;
    const isEmpty = pupils.length === 0;
    const showProblem = (index: number): void => {
      set.index = index;
      app.go("teach/mistakes");
    };
    const removal = (pupil: (typeof pupils)[number]): Piece =>
      button(say.remove(pupil.label), () => this.#remove([pupil]), { icon: BIN_ICON });
    const page = html`<div class="set-page results stack" aria-busy=${this.#judging?.isRunning ?? true}>
      <h2>${say.title} · ${set.name || app.words.sets.untitled}</h2>
      ${this.#inbox(isEmpty)}
      ${when(
        !isEmpty,
        () => html`<p class="unprinted">${say.about(pupils.length)}</p>
          ${grid(app, table, { showProblem, aside: removal, aboutGaps: say.aboutGaps })}`,
      )}
      <p class="quiet unprinted">${app.words.sets.handIn.notForExams}</p>
    </div>`;
    const forResults: Piece[] = [
      printTool(app),
      spreadsheetTool(app, fileName(set), () => sheetOf(app, table)),
      tool(say.removeAll, "bin", () => this.#remove(pupils)),
    ];
    return pageWithBar(page, [allPagesTool(app), ...(isEmpty ? [] : forResults)]);
  }

  /** Until somebody has handed in, it is the one thing that matters. */
  #inbox(isEmpty: boolean): Piece {
    const { app } = this;
    const say = app.words.teach.results;
    const take = (text: string): Promise<void> => receiveHandIns(app, text, true);
    // What is pasted is taken in by itself, and the field is then ready for the next.
    const onInput = (event: InputEvent): void => {
      const field = event.target as HTMLTextAreaElement;
      const takeAll = (): void => {
        if (countHandIns(field.value) > 0 || event.inputType === "insertFromPaste") {
          void take(field.value);
          field.value = "";
        }
      };
      clearTimeout(this.#pause);
      this.#pause = setTimeout(takeAll, PASTE_MILLISECONDS);
    };
    const scan = (): Promise<void> =>
      app.useHere(import("./scanner.ts"), (part) =>
        part.showScanner(app, take, () => this.#receipt()),
      );
    const openFiles = async (files: File[]): Promise<void> => {
      const read = (file: File): Promise<string> =>
        file.type.startsWith("image/")
          ? import("./scanner.ts").then((part) => part.codeInPicture(file))
          : textOfLog(file);
      await app.use(Promise.all(files.map(read)), (texts) => take(texts.join("\n")));
    };
    return html`<div class="inbox unprinted ${isEmpty ? "card" : ""}">
        ${when(isEmpty, () => html`<p>${say.empty}</p>`)}
        <textarea rows="2" aria-label=${say.paste} placeholder=${say.paste} @input=${onInput}></textarea>
        ${row([button(say.scan, scan, { isPrimary: true }), filePicker(say.openFiles, "picker", openFiles)])}
      </div>
      <div class="stack unprinted" role="status">${this.#receipt()}</div>`;
  }

  #receipt(): Piece {
    const { receipt } = latest;
    return receipt && receipt.setId === this.document.setId
      ? receiptLines(this.app, receipt)
      : undefined;
  }

  #remove(pupils: HandIn[]): void {
    const { app } = this;
    const store = app.library.progress;
    for (const pupil of pupils) {
      removeHandIn(store, pupil);
    }
    latest.receipt = undefined;
    const names = pupils.map(({ name }) => name);
    app.notices.tell("hand-ins", () => app.words.teach.results.removed(names), {
      label: () => app.messages.undo,
      take: () => pupils.map((pupil) => takeHandIn(store, pupil)),
    });
  }
}

export function resultsPage(app: App, set: GameDocument): Screen {
  return new Results(app, set);
}
