// A capture, a solved problem and a won game each get a moment on the board. The sentence says
// the same, so nothing is lost for those who ask for less motion.

import "./moments.css";
import { ownColorOf, winnerOf } from "../library/document.ts";
import type { App } from "./app.ts";

const STONES_IN_A_BURST = 14;

function show(kind: string, { x, y, width, height }: DOMRect, ...content: (Node | string)[]): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    return;
  }
  const moment = Object.assign(document.createElement("div"), { className: `moment ${kind}` });
  moment.setAttribute("aria-hidden", "true");
  moment.style.cssText = `left: ${x + width / 2}px; top: ${y + height / 2}px; font-size: ${width}px`;
  moment.append(...content);
  moment.addEventListener("animationend", () => moment.remove());
  document.body.append(moment);
}

function celebrateSolving(app: App): void {
  show(
    "solved",
    app.pageBoard.rect,
    Object.assign(document.createElement("b"), { textContent: "✓" }),
  );
}

function celebrateWinning(app: App): void {
  const winner = app.document && winnerOf(app.document.game);
  if (!app.document || !winner || (ownColorOf(app.document) ?? winner) !== winner) {
    return;
  }
  const stones = Array.from({ length: STONES_IN_A_BURST }, (_, index) => {
    const stone = Object.assign(document.createElement("i"), { className: `stone ${winner}` });
    stone.style.cssText = `--turn: ${index / STONES_IN_A_BURST}turn; --reach: ${index % 2 ? 0.42 : 0.28}em`;
    return stone;
  });
  show("won", app.pageBoard.rect, ...stones);
}

export function showMoment(app: App, { type, detail }: CustomEvent): void {
  if (type === "tengen-solved") {
    celebrateSolving(app);
  } else if (type === "tengen-result") {
    celebrateWinning(app);
  } else if (detail.captured.length > 0 && app.board.hasGame) {
    show("capture", app.element.rectOf(detail.point), `+${detail.captured.length}`);
  }
}
