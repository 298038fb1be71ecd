// The dialog that exports the current page as PNG, SVG and text.

import "./handout.css";
import { html } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { coreOf } from "../../../api/game.ts";
import type { Look } from "../../../element/host.ts";
import { type Figure, figureOf } from "../../../figure/figure.ts";
import { BLACK_AND_WHITE, WOOD } from "../../../figure/looks.ts";
import { figureSvg } from "../../../figure/svg.ts";
import type { Core } from "../../../generated/board.js";
import { button, checkbox, choice, type Piece, row, when } from "../../../ui/controls.ts";
import type { Dialog } from "../../../ui/dialog.ts";
import { download } from "../../../ui/download.ts";
import type { GameDocument } from "../../library/document.ts";
import { fileName } from "../../my-games/download.ts";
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

export function pictureDialog(app: App, open: GameDocument): Dialog {
  const options = {
    hasNumbers: true,
    hasCoordinates: true,
    hasCaption: true,
    isBlackAndWhite: false,
    showsAnswer: false,
  };
  const copier = new Copier(app);
  let hasFailed = false;
  let kind: "image" | "text" = "image";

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

  function kindButton(each: typeof kind): Piece {
    const choose = (): void => {
      kind = each;
      app.update();
    };
    return button(app.words.teach.picture.kinds[each], choose, { isPressed: each === kind });
  }

  function content(): Piece {
    const { picture: say, numberMoves } = app.words.teach;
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
    const hasAnswer = isProblem(open.game) && isAnsweredByMoves(coreOf(open.game));
    const forBoth = html`${when(hasAnswer, () => option(say.showAnswer, "showsAnswer"))}
      ${when(hasMoves, () => option(numberMoves, "hasNumbers"))}${cropSwitch(app, open.game)}`;
    const asImage = html`<div class="figures">
        ${unsafeHTML(picture)}
        <div>
          ${forBoth}${when(caption, () => option(app.words.teach.caption, "hasCaption"))}
          ${option(say.coordinates, "hasCoordinates")}${option(say.blackAndWhite, "isBlackAndWhite")}
        </div>
      </div>
      ${row([
        button(say.png, () => void savePng(figure, look), { isPrimary: true }),
        button(say.svg, () => saveSvg(picture)),
      ])}
      ${when(hasFailed, () => html`<p class="caution" role="alert">${say.failed}</p>`)}`;
    const asText = html`<textarea class="code" readonly rows="8" wrap="off" aria-label=${say.kinds.text} .value=${text}></textarea>
      <div>${forBoth}</div>
      ${button(say.copyText, () => void copier.copy(), { isPrimary: true })}${copier.status()}`;
    return html`<div class="picture-kinds">${choice(say.title, [kindButton("image"), kindButton("text")])}</div>
      ${kind === "image" ? asImage : asText}`;
  }

  return { before: app.dialog, title: () => app.words.teach.picture.title, content };
}
