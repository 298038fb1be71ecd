// Puts a board in the place of each piece of markup.

import type { TengenBoard } from "../element/index.ts";
import { writtenText } from "../ui/written-text.ts";
import type { Fence, Markup } from "./markup.ts";
import { followWgoSettings } from "./wgo.ts";

type Attributes = Record<string, string | undefined>;

const SGF = /\(\s*;/;
const BETWEEN_DIAGRAMS = /\n[ \t]*\n(?=[ \t]*\$\$)/;
/** `data-move="12"` gives the board `move="12"`. */
const PASSED_ON = "mode index move crop numbers coordinates overlays caption encoding".split(" ");

function passedOn({ dataset }: HTMLElement): Attributes {
  return Object.fromEntries(
    PASSED_ON.filter((name) => name in dataset).map((name) => [name, dataset[name]]),
  );
}

function newBoard(attributes: Attributes, text = ""): TengenBoard {
  const board = Object.assign(document.createElement("tengen-board"), { textContent: text });
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) {
      board.setAttribute(name, value);
    }
  }
  board.style.marginBlock = "1em";
  return board;
}

function showFence({ block, outermost, carriers, mode }: Fence): void {
  const text = writtenText(block.childNodes);
  const hasMoves = SGF.test(text) && /;\s*[BW]\s*\[/.test(text);
  const usual = { mode: mode ?? (hasMoves ? "review" : "diagram"), caption: "" };
  const attributes = Object.assign(usual, ...carriers.map(passedOn));
  const texts = SGF.test(text)
    ? [text]
    : text.split(BETWEEN_DIAGRAMS).filter((each) => each.includes("$$") || each === text);
  outermost.replaceWith(...texts.map((each) => newBoard(attributes, each)));
}

/** The link stays, as the way to download the file. */
function showLinks(links: HTMLAnchorElement[]): void {
  const lastAfter = new Map<Element, Element>();
  for (const link of links) {
    const mode = link.dataset.tengen || link.hash.match(/^#tengen-(\w+)/)?.[1] || "review";
    const board = newBoard({ mode, src: link.href.split("#")[0], ...passedOn(link) });
    const paragraph = link.closest("p, h1, h2, h3, h4, h5, h6") ?? link;
    (lastAfter.get(paragraph) ?? paragraph).after(board);
    lastAfter.set(paragraph, board);
  }
}

/** The old players take either a record or its address. Their container stays, with its id and style. */
function replacePlayer(
  container: HTMLElement,
  named: Attributes,
  given?: string | null,
): TengenBoard {
  const source = given || writtenText(container.childNodes);
  const isRecord = SGF.test(source);
  const attributes = {
    ...named,
    src: isRecord ? undefined : source.trim(),
    ...passedOn(container),
  };
  const board = newBoard(attributes, isRecord ? source : "");
  // The old player scaled itself to a fixed height. This board would cover what follows.
  container.style.height = "auto";
  container.replaceChildren(board);
  return board;
}

function showWgo(container: HTMLElement): void {
  const { wgo, wgoDiagram, wgoProblem } = container.dataset;
  // WGo's diagram is a position with no numbers: the first, unless a move is named.
  const diagram = { mode: "diagram", move: "0", numbers: "none" };
  const player = wgoDiagram === undefined ? { mode: "review" } : diagram;
  const attributes = wgoProblem === undefined ? player : { mode: "problem" };
  const board = replacePlayer(container, attributes, wgo || wgoDiagram || wgoProblem);
  // A board that fails to load shows the reason itself.
  board.ready.then(
    () => followWgoSettings(board, container.dataset),
    () => undefined,
  );
}

function showEidogo(container: HTMLElement): void {
  const mode = container.matches(".eidogo-player-problem") ? "problem" : "review";
  replacePlayer(container, { mode }, container.getAttribute("sgf"));
}

/** The element must be defined by now. */
export function showBoards({ fences, links, wgoPlayers, eidogoPlayers }: Markup): void {
  fences.forEach(showFence);
  showLinks(links);
  wgoPlayers.forEach(showWgo);
  eidogoPlayers.forEach(showEidogo);
}
