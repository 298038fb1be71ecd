// The part of the dialog that exports the position as PNG, SVG and text.

import { html } from "lit-html";
import { coreOf } from "../../../api/game.ts";
import type { Look } from "../../../element/canvas/scene.ts";
import { button, checkbox, type Piece, row, when } from "../../../element/panel/controls.ts";
import type { App } from "../../app.ts";
import type { GameDocument } from "../../document.ts";
import { download, fileName } from "../../records/download.ts";
import { Copier } from "../../share/copy.ts";
import { cropSwitch } from "../crop.ts";
import { answerState, goToSolution, withExcerpt } from "../excerpt.ts";
import { teachMessages } from "../messages.ts";
import { diagramText } from "./diagram.ts";
import { type Figure, figureOf } from "./figure.ts";
import { BLACK_AND_WHITE, WOOD } from "./looks.ts";
import { figurePng } from "./png.ts";
import { figureSvg } from "./svg.ts";

export function picturePart(app: App, open: GameDocument): () => Piece {
  const core = coreOf(open.game);
  const options = {
    hasNumbers: true,
    hasCoordinates: true,
    isBlackAndWhite: false,
    showsAnswer: false,
  };
  const isProblem = answerState(core) === "marked";
  const copier = new Copier(app);
  let hasFailed = false;

  function option(label: string, name: keyof typeof options): Piece {
    return checkbox(label, options[name], () => {
      options[name] = !options[name];
      copier.forget();
      app.update();
    });
  }

  async function savePng(figure: Figure, look: Look): Promise<void> {
    const png = await figurePng(figure, look);
    if (png) {
      download(png, `${fileName(open)}.png`);
    }
    hasFailed = !png;
    app.update();
  }

  function saveSvg(picture: SVGElement): void {
    const text = new XMLSerializer().serializeToString(picture);
    download(new Blob([text], { type: "image/svg+xml" }), `${fileName(open)}.svg`);
  }

  return () => {
    const { handOut: say, numberMoves } = teachMessages(app);
    const { messages } = app.board;
    const { figure, text, hasMoves } = withExcerpt(core, (excerpt) => {
      if (options.showsAnswer) {
        goToSolution(excerpt);
      }
      return {
        figure: figureOf(excerpt, { ...options, crop: "" }, messages),
        hasMoves: excerpt.moveNumber() > 0,
        text: diagramText(excerpt, options.hasNumbers),
      };
    });
    const look = options.isBlackAndWhite ? BLACK_AND_WHITE : WOOD;
    const picture = figureSvg(figure, look, open.game.comment || messages.board(...open.game.size));
    return html`<div class="figures">
        ${picture}
        <div>
          ${when(isProblem, () => option(say.showAnswer, "showsAnswer"))}
          ${when(hasMoves, () => option(numberMoves, "hasNumbers"))}
          ${option(say.coordinates, "hasCoordinates")}
          ${option(say.blackAndWhite, "isBlackAndWhite")}
          ${cropSwitch(app, open.game)}
        </div>
      </div>
      ${row([
        button(say.png, () => void savePng(figure, look), { isPrimary: true }),
        button(say.svg, () => saveSvg(picture)),
      ])}
      ${when(hasFailed, () => html`<p class="caution" role="alert">${say.pictureFailed}</p>`)}
      <details>
        <summary>${say.text}</summary>
        <div class="stack">
          <textarea class="code" readonly rows="8" wrap="off" aria-label=${say.text} .value=${text}></textarea>
          ${button(say.copyText, () => void copier.copy())}${copier.status()}
        </div>
      </details>`;
  };
}
