// The element's shadow tree.

import { html, nothing, type TemplateResult } from "lit-html";
import { languageTag } from "../messages/language.ts";
import type { Board } from "./board.ts";
import controlStyles from "./controls.css?inline";
import { describeBoard } from "./explanation.ts";
import { moveCursor, takeKey } from "./keyboard.ts";
import { button, type Piece } from "./panel/controls.ts";
import { panel } from "./panel/index.ts";
import panelStyles from "./panel/panel.css?inline";
import shellStyles from "./shell.css?inline";
import type { Surface } from "./surface.ts";

let sheet: CSSStyleSheet | undefined;

/** One sheet serves every board, and a strict Content-Security-Policy allows it. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(controlStyles + shellStyles + panelStyles);
  }
  return sheet;
}

function failureNotice({ failure, messages, host }: Board): Piece {
  return (
    failure &&
    html`<div class="failure" part="error">
      <p role="alert">${messages.loadFailed(messages.cause(failure))}</p>
      ${button(messages.button.tryAgain, () => host.reload())}
    </div>`
  );
}

/** It takes the same room as the whole. */
function wordlessShell({ settings, failure }: Board): TemplateResult {
  return html`<div class="frame ${settings.mode}" part="frame">
    <div class="stage waiting" part="stage"><p class="failure">${failure?.message}</p></div>
    <div class="panel" part="panel"></div>
  </div>`;
}

export function shell(board: Board, surface: Surface): TemplateResult {
  if (!board.hasWords) {
    return wordlessShell(board);
  }
  const { settings, messages, hasGame } = board;
  const isStill = settings.mode === "diagram";
  const onKey = (event: KeyboardEvent): void => {
    if (board.hasGame && !isStill && takeKey(board, surface.layout.window, event)) {
      event.preventDefault();
    }
  };
  const onFocus = (event: Event): void => {
    const isByKeyboard = (event.target as Element).matches(":focus-visible");
    if (board.hasGame && isByKeyboard && settings.mode !== "review") {
      moveCursor(board, surface.layout.window, [0, 0]);
    }
  };
  const onBlur = (): void => {
    if (board.pointerKind === "keyboard") {
      board.pointAt(undefined, "keyboard");
    }
  };
  return html`<div class="frame ${settings.mode}" part="frame" lang=${languageTag(settings.language)}>
    <div class="stage ${hasGame ? "" : "waiting"}" part="stage">
      <div
        class="board"
        part="board"
        role=${isStill ? "img" : "application"}
        tabindex=${isStill ? nothing : 0}
        aria-label=${hasGame ? describeBoard(board) : messages.loading}
        aria-describedby=${isStill ? nothing : "keys"}
        @keydown=${onKey}
        @focus=${onFocus}
        @blur=${onBlur}
      >${surface.canvas}</div>
      <span id="keys" hidden>${settings.mode === "review" ? messages.reviewKeys : messages.keys}</span>
      ${failureNotice(board)}
    </div>
    <div class="panel" part="panel">${panel(board)}</div>
  </div>`;
}
