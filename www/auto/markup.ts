// The markup that stands for a board: fenced blocks, links, and that of WGo and EidoGo.

export interface Found {
  attributes: Record<string, string | undefined>;
  text: string;
  place(board: HTMLElement): void;
  /** For a crop that depends on the size of a board that has yet to load. */
  crop?(size: readonly [number, number]): string;
}

/** Generators name a block's language on the `code`, on the `pre`, or on a `div` round them. */
const FENCE_LANGUAGE = /(?:^|\s)(?:language-|lang-|highlight-)?sgf(?:-(\w+))?(?:\s|$)/i;
const WRAPPERS = "div.highlight, div.sourceCode, div[class*='language-'], div[class*='highlight-']";
const LINKS = "a[href][data-tengen], a[href].tengen, a[href*='#tengen']";
const SGF = /\(\s*;/;
const BETWEEN_DIAGRAMS = /\n[ \t]*\n(?=[ \t]*\$\$)/;

/** `data-move="12"` gives the board `move="12"`. */
const PASSED_ON = "mode index move crop numbers coordinates overlays caption encoding".split(" ");

function passedOn({ dataset }: HTMLElement): Found["attributes"] {
  return Object.fromEntries(
    PASSED_ON.filter((name) => name in dataset).map((name) => [name, dataset[name]]),
  );
}

/** Blog editors end a block's lines with `<br>`, with a line break after it or without. */
function textOf(block: HTMLElement): string {
  const copy = block.cloneNode(true) as HTMLElement;
  for (const end of copy.querySelectorAll("br")) {
    end.replaceWith(end.nextSibling?.textContent?.startsWith("\n") ? "" : "\n");
  }
  return copy.textContent ?? "";
}

function fenced(block: HTMLElement): Found[] {
  let outermost = block;
  while (
    outermost.parentElement?.matches(WRAPPERS) &&
    outermost.parentElement.querySelectorAll("pre").length === 1
  ) {
    outermost = outermost.parentElement;
  }
  const carriers = [block.querySelector("code") ?? block, block, outermost];
  const names = carriers.map(
    ({ className, dataset, lang }) => `${className} ${dataset.lang ?? dataset.language} ${lang}`,
  );
  const language = names.join(" ").match(FENCE_LANGUAGE);
  if (!language) {
    return [];
  }
  const text = textOf(block);
  const hasMoves = SGF.test(text) && /;\s*[BW]\s*\[/.test(text);
  const mode = language[1] ?? (hasMoves ? "review" : "diagram");
  const attributes = Object.assign({ mode, caption: "" }, ...carriers.map(passedOn));
  const texts = SGF.test(text)
    ? [text]
    : text.split(BETWEEN_DIAGRAMS).filter((each) => each.includes("$$") || each === text);
  return texts.map((each, index) => ({
    attributes,
    text: each,
    place: (board) =>
      index < texts.length - 1 ? outermost.before(board) : outermost.replaceWith(board),
  }));
}

/** The link stays, as the way to download the file. */
function linked(link: HTMLAnchorElement, lastAfter: Map<Element, Element>): Found {
  const mode = link.dataset.tengen || link.hash.match(/^#tengen-(\w+)/)?.[1] || "review";
  const paragraph = link.closest("p, h1, h2, h3, h4, h5, h6") ?? link;
  const place = (board: HTMLElement): void => {
    (lastAfter.get(paragraph) ?? paragraph).after(board);
    lastAfter.set(paragraph, board);
  };
  return { attributes: { mode, src: link.href.split("#")[0], ...passedOn(link) }, text: "", place };
}

/** The old players take either a record or its address. Their container stays, with its id and style. */
function oldPlayer(container: HTMLElement, source: string, attributes: Found["attributes"]): Found {
  const isRecord = SGF.test(source);
  return {
    attributes: {
      ...attributes,
      src: isRecord ? undefined : source.trim(),
      ...passedOn(container),
    },
    text: isRecord ? source : "",
    place(board) {
      // The old player scaled itself to a fixed height. This board would cover what follows.
      container.style.height = "auto";
      container.replaceChildren(board);
    },
  };
}

/** WGo's `section: {top: 10, right: 9}` counts the lines that are cut off at each side. */
function cropOf(settings: string, [width, height]: readonly [number, number]): string {
  const cut = (side: string): number =>
    Number(settings.match(`${side}["']?\\s*:\\s*(\\d+)`)?.[1] ?? 0);
  const column = (index: number): string => "ABCDEFGHJKLMNOPQRSTUVWXYZ".charAt(index);
  return `${column(cut("left"))}${cut("bottom") + 1}:${column(width - 1 - cut("right"))}${height - cut("top")}`;
}

function wgo(container: HTMLElement): Found {
  const { wgo, wgoDiagram, wgoProblem, wgoMove, wgoBoard = "" } = container.dataset;
  const source = wgo || wgoDiagram || wgoProblem || (container.textContent ?? "");
  const mode =
    wgoProblem !== undefined ? "problem" : wgoDiagram !== undefined ? "diagram" : "review";
  // It is a number, or a path such as `m: 3, 2: 1`, of which only the move's number is kept.
  const move = wgoMove?.match(/(?:^\s*(?=\d+\s*$)|\bm["']?\s*:\s*)(\d+)/)?.[1];
  const hasSection = wgoBoard.includes("section") && container.dataset.crop === undefined;
  return {
    ...oldPlayer(container, source, { mode, move }),
    crop: hasSection ? (size) => cropOf(wgoBoard, size) : undefined,
  };
}

function eidogo(container: HTMLElement): Found {
  const source = container.getAttribute("sgf") ?? container.textContent ?? "";
  const mode = container.matches(".eidogo-player-problem") ? "problem" : "review";
  return oldPlayer(container, source, { mode });
}

export function findBoards(page: Document): Found[] {
  const all = <Kind extends HTMLElement>(selector: string): Kind[] =>
    [...page.querySelectorAll<Kind>(selector)].filter((each) => !each.closest("tengen-board"));
  const lastAfter = new Map<Element, Element>();
  const links = all<HTMLAnchorElement>(LINKS).filter(
    (link) => /\.(sgf|gib|ngf|ug[fi])$/i.test(link.pathname) || !link.hash,
  );
  return [
    ...all("pre").flatMap(fenced),
    ...links.map((link) => linked(link, lastAfter)),
    ...all("[data-wgo], [data-wgo-diagram], [data-wgo-problem]").map(wgo),
    ...all(".eidogo-player-auto, .eidogo-player-problem").map(eidogo),
  ];
}
