// The markup that stands for a board: fenced blocks, links, and that of WGo and EidoGo.

export interface Fence {
  block: HTMLElement;
  /** The block with the wrappers that a generator has put round it. */
  outermost: HTMLElement;
  /** What may carry the language and the `data-` attributes. */
  carriers: HTMLElement[];
  /** As in `sgf-problem`. */
  mode: string | undefined;
}

export interface Markup {
  fences: Fence[];
  links: HTMLAnchorElement[];
  wgoPlayers: HTMLElement[];
  eidogoPlayers: HTMLElement[];
}

/** Generators name a block's language on the `code`, on the `pre`, or on a `div` round them. */
const FENCE_LANGUAGE = /(?:^|\s)(?:language-|lang-|highlight-)?sgf(?:-(\w+))?(?:\s|$)/i;
const WRAPPERS = "div.highlight, div.sourceCode, div[class*='language-'], div[class*='highlight-']";
const LINKS = "a[href][data-tengen], a[href].tengen, a[href*='#tengen']";
const RECORD_FILE = /\.(sgf|gib|ngf|ug[fi]|zip)$/i;

function fenceOf(block: HTMLElement): Fence[] {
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
  return language ? [{ block, outermost, carriers, mode: language[1] }] : [];
}

export function findMarkup(page: Document): Markup {
  const all = <Kind extends HTMLElement>(selector: string): Kind[] =>
    [...page.querySelectorAll<Kind>(selector)].filter((each) => !each.closest("tengen-board"));
  return {
    fences: all("pre").flatMap(fenceOf),
    links: all<HTMLAnchorElement>(LINKS).filter(
      (link) => RECORD_FILE.test(link.pathname) || !link.hash,
    ),
    wgoPlayers: all("[data-wgo], [data-wgo-diagram], [data-wgo-problem]"),
    eidogoPlayers: all(".eidogo-player-auto, .eidogo-player-problem"),
  };
}
