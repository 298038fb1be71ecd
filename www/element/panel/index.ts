// What stands beside the board.

import { html, type TemplateResult } from "lit-html";
import { type Piece, when } from "../../ui/controls.ts";
import type { Board } from "../board.ts";
import { explainPointer } from "../explanation.ts";
import { sentence } from "../narration.ts";

function download({ controller, messages }: Board): Piece {
  const share = controller.loading?.();
  return when(
    share !== undefined,
    () =>
      html`<label class="download">${messages.loadingEngine}<progress value=${share}></progress></label>`,
  );
}

export function panel(board: Board, isStill: boolean): TemplateResult {
  const { hasGame, messages, controller } = board;
  const { failure, refusal, preview } = board.state;
  const controls = when(hasGame, () => controller.panel?.());
  if (isStill) {
    return html`<p class="caption" part="caption">${controls}</p>`;
  }
  const waiting = failure ? "" : messages.loading;
  const tone = hasGame && (refusal ? "bad" : controller.tone?.());
  const headline = hasGame && !refusal && controller.headline?.();
  return html`<slot name="top"></slot>
    ${when(hasGame, () => controller.heading?.())}
    <div class="now ${hasGame && controller.isCard ? `card ${board.view.outcome ? "result" : ""}` : ""}">
      <div class="words ${tone || ""}" part="words" ?hidden=${failure !== undefined}>
        <p class="status" part="status" role="status">${when(headline, () => html`<b class="headline">${headline} </b>`)}${hasGame ? sentence(board) : waiting}</p>
        <p class="detail" part="detail" aria-live="polite">${hasGame ? (preview?.words() ?? explainPointer(board)) : ""}</p>
        ${when(hasGame, () => download(board))}
      </div>
      ${controls}
    </div>
    ${when(hasGame, () => controller.footing?.())}
    <slot name="controls"></slot>
    ${when(hasGame, () => controller.bar?.())}
    <slot name="bottom"></slot>`;
}
