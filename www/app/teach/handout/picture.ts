// The part of the dialog that exports the current page as PNG, SVG and text.

import { html } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { coreOf } from "../../../api/game.ts";
import type { Look } from "../../../element/host.ts";
import { type Figure, figureOf } from "../../../figure/figure.ts";
import { BLACK_AND_WHITE, WOOD } from "../../../figure/looks.ts";
import { figureSvg } from "../../../figure/svg.ts";
import type { Core } from "../../../generated/board.js";
import { button, checkbox, type Piece, row, when } from "../../../ui/controls.ts";
import type { GameDocument } from "../../library/document.ts";
import { download, fileName } from "../../my-games/download.ts";
import {
  isAnsweredByMoves,
  isProblem,
  solutionOf,
  withCopyOf,
  withSolvedCopyOf,
} from "../../sets/pages.ts";
import { Copier } from "../../share/copy.ts";
import type { App } from "../../shell/app.ts";
import { cropSwitch } from "../crop.ts";
import { diagramText } from "./diagram.ts";
import { figurePng } from "./png.ts";

export function picturePart(app: App, open: GameDocument): () => Piece {
  const options = {
    hasNumbers: true,
    hasCoordinates: true,
    hasCaption: true,
    isBlackAndWhite: false,
    showsAnswer: false,
  };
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

  function saveSvg(picture: string): void {
    download(new Blob([picture], { type: "image/svg+xml" }), `${fileName(open)}.svg`);
  }

  function withPage<T>(use: (core: Core) => T): T {
    if (!options.showsAnswer) {
      return withCopyOf(open.game, use);
    }
    return withSolvedCopyOf(open.game, (core) => {
      core.goToNode(solutionOf(core).at(-1)?.node ?? 0);
      return use(core);
    });
  }

  return () => {
    const { handOut: say, numberMoves } = app.words.teach;
    const { messages } = app.board;
    const { figure, text, hasMoves, caption } = withPage((core) => {
      const numberedMoves = options.hasNumbers ? core.moveNumber() : 0;
      return {
        figure: figureOf(
          core,
          {
            ...options,
            numberedMoves,
            crop: "",
            caption: options.hasCaption ? core.caption() : "",
          },
          messages,
        ),
        hasMoves: core.moveNumber() > 0,
        caption: core.caption(),
        text: diagramText(core, options.hasNumbers),
      };
    });
    const look = options.isBlackAndWhite ? BLACK_AND_WHITE : WOOD;
    const picture = figureSvg(figure, look, caption || messages.board(...open.game.size));
    return html`<div class="figures">
        ${unsafeHTML(picture)}
        <div>
          ${when(isProblem(open.game) && isAnsweredByMoves(coreOf(open.game)), () => option(say.showAnswer, "showsAnswer"))}
          ${when(hasMoves, () => option(numberMoves, "hasNumbers"))}
          ${when(caption, () => option(app.words.teach.caption, "hasCaption"))}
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
