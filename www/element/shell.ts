// The element's shadow tree.

import { html, nothing, type TemplateResult } from "lit-html";
import { boardCatalogue } from "../messages/board.ts";
import controlStyles from "../ui/controls.css?inline";
import { button, type Piece } from "../ui/controls.ts";
import type { Board } from "./board.ts";
import { moveCursor, takeKey } from "./keyboard.ts";
import { panel } from "./panel/index.ts";
import panelStyles from "./panel/panel.css?inline";
import shellStyles from "./shell.css?inline";
import type { Surface } from "./surface.ts";

const sheets = new Map<string, CSSStyleSheet>();

/** One sheet serves every board, and a strict Content-Security-Policy allows it. */
export function addStyles(
  root: ShadowRoot,
  styles = controlStyles + shellStyles + panelStyles,
): void {
  if (root.adoptedStyleSheets) {
    const sheet = sheets.get(styles) ?? new CSSStyleSheet();
    if (!sheets.has(styles)) {
      sheet.replaceSync(styles);
      sheets.set(styles, sheet);
    }
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  } else {
    // Safari before 16.4 cannot share a sheet.
    root.append(Object.assign(document.createElement("style"), { textContent: styles }));
  }
}

function failureNotice({ state: { failure }, messages, host }: Board): Piece {
  return (
    failure &&
    html`<div class="failure" part="error">
      <p role="alert">${messages.loadFailed(messages.cause(failure))}</p>
      ${button(messages.button.tryAgain, () => host.reload())}
    </div>`
  );
}

/** It takes the same room as the whole. */
function wordlessShell({ state: { settings, failure } }: Board): TemplateResult {
  return html`<div class="frame ${settings.mode}" part="frame">
    <div class="stage waiting" part="stage"><p class="failure">${failure?.message}</p></div>
    <div class="panel" part="panel"></div>
  </div>`;
}

export function shell(board: Board, surface: Surface): TemplateResult {
  if (boardCatalogue.isEmpty) {
    return wordlessShell(board);
  }
  const { controller, messages, hasGame } = board;
  const { settings } = board.state;
  const isStill = controller.click === undefined;
  const arrowsStep = "ArrowLeft" in controller.stepKeys;
  const label = (): string => {
    const name = messages.board(board.view.size.width, board.view.size.height);
    return isStill ? board.join([`${name}.`, controller.sentence()]) : name;
  };
  const onKey = (event: KeyboardEvent): void => {
    if (board.hasGame && !isStill && takeKey(board, surface.layout.window, event)) {
      event.preventDefault();
    }
  };
  const onFocus = (event: Event): void => {
    const isByKeyboard = (event.target as Element).matches(":focus-visible");
    if (board.hasGame && isByKeyboard && !arrowsStep) {
      moveCursor(board, surface.layout.window, [0, 0]);
    }
  };
  const onBlur = (): void => {
    if (board.state.pointer.kind === "keyboard") {
      board.pointAt(undefined, "keyboard");
    }
  };
  const onEscape = ({ key }: KeyboardEvent): unknown => key === "Escape" && controller.cancel?.();
  return html`<div class="frame ${settings.mode} ${hasGame ? controller.clicks : ""}" part="frame" lang=${messages.tag} @keydown=${onEscape}>
    <div class="stage ${hasGame ? "" : "waiting"}" part="stage">
      <div
        class="board"
        part="board"
        role=${isStill ? "img" : "application"}
        tabindex=${isStill ? nothing : 0}
        aria-label=${hasGame ? label() : messages.loading}
        aria-describedby=${isStill ? nothing : "keys"}
        @keydown=${onKey}
        @focus=${onFocus}
        @blur=${onBlur}
      >${surface.canvas}${surface.corners}</div>
      <span id="keys" hidden>${arrowsStep ? messages.reviewKeys : messages.keys}</span>
      ${failureNotice(board)}
    </div>
    <div class="panel" part="panel">${panel(board, isStill)}</div>
  </div>`;
}
