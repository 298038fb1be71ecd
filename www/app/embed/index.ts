// The dialog that gives the HTML for the open game, with a live preview.

import "../share/share.css";
import "./embed.css";
import { html } from "lit-html";
import { coreOf, type Game } from "../../api/game.ts";
import { button, checkbox, choice, type Piece, when } from "../../element/panel/controls.ts";
import { type EmbedMessages, en } from "../../messages/en/embed.ts";
import { zh } from "../../messages/zh/embed.ts";
import type { App } from "../app.ts";
import { baseAddress, worksOnlyHere } from "../links.ts";
import type { Dialog } from "../place.ts";
import { refuseIfUnplayable } from "../records/unplayable.ts";
import { Copier } from "../share/copy.ts";
import { answerState } from "../teach/excerpt.ts";
import { KINDS, type Kind, lacksAnswer, snippet, type Tag, tagFor } from "./snippet.ts";

const FOLDER = "tengen/";

interface Choices {
  kind: Kind;
  isNumbered: boolean;
  hasOwnFiles: boolean;
}

interface Result {
  text: string;
  preview: HTMLElement;
  lacksAnswer: boolean;
}

/** The site that serves the embed files. The app as a single file has none beside it. */
function siteAddress(): string | undefined {
  const base = new URL(baseAddress(), location.href);
  const isThisFile = import.meta.env.MODE === "single-file" && base.pathname === location.pathname;
  return isThisFile || !base.protocol.startsWith("http") ? undefined : new URL(".", base).href;
}

function boardFor({ attributes, sgf }: Tag): HTMLElement {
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
    private readonly game: Game,
  ) {
    this.#copier = new Copier(app);
    if (!game.info.result && answerState(coreOf(game)) === "marked") {
      this.#choices.kind = "problem";
    }
  }

  get #say(): EmbedMessages {
    return this.app.speak({ en, zh });
  }

  title(): string {
    return this.app.messages.embed;
  }

  content(): Piece {
    this.#result ??= this.#make();
    const { text, preview, lacksAnswer } = this.#result;
    const say = this.#say;
    const { kind, isNumbered } = this.#choices;
    const kinds = KINDS.map((each) =>
      button(say.kinds[each], () => this.#choose({ kind: each }), { isPressed: each === kind }),
    );
    const toggleNumbers = (): void => this.#choose({ isNumbered: !isNumbered });
    const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    return html`<div class="embed">
      <div class="stack">
        ${choice(say.kind, kinds)}
        ${when(kind === "diagram", () => checkbox(say.numbered, isNumbered, toggleNumbers))}
        ${when(lacksAnswer, () => html`<p class="caution">${say.noAnswer}</p>`)}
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
    const examples = this.app.language === "zh" ? "examples.zh.html" : "examples.html";
    return html`${checkbox(say.ownFiles, hasOwnFiles, () => this.#choose({ hasOwnFiles: !hasOwnFiles }))}
      <p class=${isLocal ? "caution" : "quiet"}>${note}</p>
      <p class="links">
        <a href="${site}tengen.zip" download>${say.download}</a>
        <a href=${site + examples} target="_blank">${say.examples}</a>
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
    const tag = tagFor(this.game, kind, isNumbered);
    const text = snippet(tag, hasOwnFiles ? FOLDER : this.#site + FOLDER);
    return { text, preview: boardFor(tag), lacksAnswer: lacksAnswer(tag) };
  }
}

export function showEmbed(app: App): void {
  const game = app.place?.document?.game;
  if (game && !refuseIfUnplayable(app, game)) {
    app.showDialog(new EmbedDialog(app, game));
  }
}
