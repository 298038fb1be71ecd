// A match's log decides what was played. Its document holds that as a record, with the player's notes.

import { adopt, commit, coreOf } from "../../api/game.ts";
import { useOnce } from "../../api/use-once.ts";
import { coreFrom } from "../../element/host.ts";
import type { Color } from "../../generated/board.js";
import { GameDocument } from "../library/document.ts";

export function documentFor(sgf: string, id: string, color: Color | undefined): GameDocument {
  const document = new GameDocument([adopt(coreFrom(sgf))], "play");
  return Object.assign(document, { link: { id, color } });
}

function asSaved(sgf: string): string {
  return useOnce(coreFrom(sgf), (core) => core.sgf());
}

/**
 * `earlier` is the match's record before this change. Whatever else the document holds is the
 * player's own work, and stays as comments and variations. The terms and the main line are the match's.
 */
export function takeRecord({ game }: GameDocument, sgf: string, earlier = sgf): void {
  const mine = coreOf(game).sgf();
  let next = coreFrom(sgf);
  if (mine !== next.sgf() && mine !== asSaved(earlier)) {
    next = useOnce(next, (played) => {
      const merged = played.withWorkOf(coreOf(game));
      if (merged.rules() !== played.rules()) {
        merged.setRules(played.rules(), played.view(0, false, "").captureTarget ?? 1);
      }
      if (merged.komi() !== played.komi()) {
        merged.setKomi(played.komi());
      }
      return merged;
    });
  }
  if (next.sgf() === mine) {
    next.free();
  } else {
    commit(game, (core) => core.replaceWith(next), "page");
  }
}
