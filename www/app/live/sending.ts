import { opposite } from "../../api/colors.ts";
import { adopt, coreOf } from "../../api/game.ts";
import { useOnce } from "../../api/use-once.ts";
import type { GameDocument } from "../library/document.ts";
import type { Library } from "../library/index.ts";
import { matchOf } from "./correspondence.ts";
import { makeMatchLink, newLinkId } from "./match-link.ts";

/**
 * Only the match's log is sent, so what was tried or noted in Review stays here. A game for two at
 * one screen stays one until a reply comes.
 */
export function linkToOpponent(library: Library, document: GameDocument): Promise<string> {
  const { link, game, match } = document;
  const id = link?.id ?? newLinkId();
  const [letter, sent] = useOnce(
    matchOf(document),
    (played) => [played.letter(), played.number()] as const,
  );
  const seat = link?.color
    ? opposite(link.color)
    : useOnce(adopt(coreOf(game).asPlayed()), ({ turn }) => turn);
  Object.assign(document, {
    link: { ...link, id },
    match: match && { ...match, sent },
    isDraft: false,
  });
  library.save(document);
  return makeMatchLink(letter, id, seat);
}
