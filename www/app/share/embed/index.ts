// The dialog that gives the HTML for the open game, with a live preview.

import "../share.css";
import "./embed.css";
import { html } from "lit-html";
import { coreOf } from "../../../api/game.ts";
import { allowTags, loadJudge } from "../../../element/host.ts";
import { examplesPage } from "../../../examples/address.ts";
import type { EmbedMessages } from "../../../messages/en/embed.ts";
import { button, checkbox, choice, type Piece, when } from "../../../ui/controls.ts";
import type { Dialog } from "../../../ui/dialog.ts";
import type { GameDocument } from "../../library/document.ts";
import { refuseIfUnplayable } from "../../my-games/unplayable.ts";
import type { App } from "../../shell/app.ts";
import { Copier } from "../copy.ts";
import { baseAddress, worksOnlyHere } from "../links.ts";
import { answerOf, type EmbedKind, KINDS, snippet, type Tag, tagFor } from "./snippet.ts";

const FOLDER = "tengen/";

interface Choices {
  kind: EmbedKind;
  isNumbered: boolean;
  hasOwnFiles: boolean;
}

interface Result {
  text: string;
  preview: HTMLElement;
  /** For a problem whose record marks none, the moves that are taken as its answer. */
  takenAnswer: string[] | undefined;
}

/** The site that serves the embed files. The app as a single file has none beside it. */
function siteAddress(): string | undefined {
  const base = new URL(baseAddress(), location.href);
  const isThisFile = import.meta.env.MODE === "single-file" && base.pathname === location.pathname;
  return isThisFile || !base.protocol.startsWith("http") ? undefined : new URL(".", base).href;
}

function boardFor({ attributes, sgf }: Tag): HTMLElement {
  allowTags();
  const board = Object.assign(document.createElement("tengen-board"), { textContent: sgf });
  for (const [name, value] of Object.entries(attributes)) {
    board.setAttribute(name, value);
  }
  return board;
}

class EmbedDialog implements Dialog {
  readonly #site = siteAddress();
  readonly #copier: Copier;
  #choices: Choices = { kind: "game", isNumbered: false, hasOwnFiles: !this.#site };
  #result: Result | undefined;

  constructor(
    private readonly app: App,
    private readonly open: GameDocument,
  ) {
    this.#copier = new Copier(app);
    if (this.#isLive) {
      this.#choices.kind = "live";
    } else if (this.#isSet) {
      this.#choices.kind = "set";
    } else if (coreOf(open.game).answering() !== "none") {
      this.#choices.kind = "problem";
    }
  }

  get #isLive(): boolean {
    return Boolean(this.open.match?.address && !this.open.game.info.result);
  }

  #isOffered(kind: EmbedKind): boolean {
    // The other previews would give the estimate that the players have agreed to do without.
    if (kind === "live" || this.open.match?.hidesEngine) {
      return kind === "live" && this.#isLive;
    }
    return kind !== "set" || this.#isSet;
  }

  get #isSet(): boolean {
    const { screen, games } = this.open;
    return (screen === "teach" || screen === "learn") && games.length > 1;
  }

  get #say(): EmbedMessages {
    return this.app.words.embed;
  }

  title(): string {
    return this.app.messages.embed;
  }

  content(): Piece {
    this.#result ??= this.#make();
    const { text, preview, takenAnswer } = this.#result;
    const say = this.#say;
    const { kind, isNumbered } = this.#choices;
    const kinds = KINDS.filter((each) => this.#isOffered(each)).map((each) =>
      button(say.kinds[each], () => this.#choose({ kind: each }), { isPressed: each === kind }),
    );
    const toggleNumbers = (): void => this.#choose({ isNumbered: !isNumbered });
    const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    return html`<div class="embed">
      <div class="stack">
        ${when(kinds.length > 1, () => choice(say.kind, kinds))}
        ${when(kind === "diagram", () => checkbox(say.numbered, isNumbered, toggleNumbers))}
        ${takenAnswer && html`<p class="caution">${takenAnswer.length > 0 ? say.takenAnswer(takenAnswer.join(" ")) : say.noAnswer}</p>`}
        <label class="field"><span>${say.snippet}</span>
          <textarea class="code" rows="7" readonly .value=${text} @focus=${selectAll}></textarea>
        </label>
        ${button(say.copy, () => void this.#copier.copy(), { isPrimary: true })}
        ${this.#copier.status()}${this.#files()}
      </div>
      <section class="preview" aria-label=${say.preview}>${preview}</section>
    </div>`;
  }

  #files(): Piece {
    const [say, site, { hasOwnFiles }] = [this.#say, this.#site, this.#choices];
    if (!site) {
      return html`<p class="quiet">${say.unpack} ${say.whereFiles}</p>`;
    }
    const isLocal = !hasOwnFiles && worksOnlyHere(site);
    const note = hasOwnFiles ? say.unpack : isLocal ? say.onlyHere : say.fromHere;
    const examples = examplesPage(this.app.language);
    return html`${checkbox(say.ownFiles, hasOwnFiles, () => this.#choose({ hasOwnFiles: !hasOwnFiles }))}
      <p class=${isLocal ? "caution" : "quiet"}>${note}</p>
      <p class="row">
        <a class="button" href="${site}tengen.zip" download>${say.download}</a>
        <a class="button" href=${site + examples} target="_blank">${say.examples}</a>
      </p>`;
  }

  #choose(changes: Partial<Choices>): void {
    this.#choices = { ...this.#choices, ...changes };
    this.#result = undefined;
    this.#copier.forget();
    this.app.update();
  }

  #make(): Result {
    const { kind, isNumbered, hasOwnFiles } = this.#choices;
    const tag = tagFor(this.app, this.open, kind, isNumbered);
    const text = snippet(tag, hasOwnFiles ? FOLDER : this.#site + FOLDER);
    const isUnmarked = kind === "problem" && coreOf(this.open.game).answering() !== "marked";
    return { text, preview: boardFor(tag), takenAnswer: isUnmarked ? answerOf(tag) : undefined };
  }
}

export async function showEmbed(app: App): Promise<void> {
  const open = app.exportable;
  if (open && !refuseIfUnplayable(app, open.game)) {
    await app.useHere(loadJudge(app.language), () => app.showDialog(new EmbedDialog(app, open)));
  }
}
