import { html } from "lit-html";
import { button, icon, type Piece } from "../../element/panel/controls.ts";
import { readResult } from "../../generated/board.js";
import { languageTag } from "../../messages/language.ts";
import type { App } from "../app.ts";
import { slotOf } from "../desk.ts";
import type { Entry } from "../storage/library.ts";
import { recordMessages } from "./messages.ts";

const BIN_ICON = icon("M5 7h14M10 4h4M7 7l1 13h8l1-13");

function title(app: App, { summary, name, opponent, place }: Entry): string {
  const say = recordMessages(app).recent;
  const players = [summary.black, summary.white].filter(Boolean).join(" – ");
  return players || name || (opponent ? say.againstComputer : say.untitled[place]);
}

function resultInWords(app: App, result: string | null): string | null {
  const outcome = readResult(result ?? "");
  return outcome ? app.board.messages.ending.result(outcome) : result;
}

function facts(app: App, { id, summary, savedAt }: Entry): string {
  const say = recordMessages(app).recent;
  const time = new Date(savedAt).toLocaleString(languageTag(app.language), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const when = id === app.place?.document?.id ? say.current : time;
  const result = resultInWords(app, summary.result);
  return [summary.size, say.move(summary.move), when, result].filter(Boolean).join(" · ");
}

async function reopen(app: App, entry: Entry): Promise<void> {
  const current = await app.desk.get(slotOf(entry.place));
  const document = current.id === entry.id ? current : await app.desk.library.open(entry);
  if (document) {
    app.open(document);
  } else {
    app.showDialog(undefined);
  }
}

export function showRecent(app: App): void {
  const { library } = app.desk;
  let entries = library.entries().filter((entry) => !entry.isBlank);
  /** Nothing brings a deleted game back, so it takes two clicks. */
  let doomed: Entry | undefined;

  const remove = (entry: Entry): void => {
    if (doomed === entry) {
      library.remove(entry.id);
      entries = entries.filter((other) => other !== entry);
    }
    doomed = entry;
    app.update();
  };
  const line = (entry: Entry): Piece => {
    const say = recordMessages(app).recent;
    const isDoomed = doomed === entry;
    return html`<li>
      <button type="button" class="entry" @click=${() => reopen(app, entry)}>
        <b>${title(app, entry)}</b><span class="quiet">${facts(app, entry)}</span>
      </button>
      ${button(isDoomed ? say.confirm : say.remove(title(app, entry)), () => remove(entry), {
        icon: isDoomed ? undefined : BIN_ICON,
        isDisabled: entry.id === app.place?.document?.id,
      })}
    </li>`;
  };
  app.showDialog({
    title: () => app.messages.recent,
    content: () =>
      entries.length > 0
        ? html`<ul class="entries">${entries.map(line)}</ul>`
        : html`<p>${recordMessages(app).recent.none}</p>`,
  });
}
