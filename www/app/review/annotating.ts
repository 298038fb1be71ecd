// "Add to the record": each mistake becomes a comment, and its two lines become variations.

import type { Mistake } from "../../api/engine/index.ts";
import {
  type Board,
  causeSentence,
  costSentence,
  nameOrPass,
  reviewWords,
} from "../../element/host.ts";

const PASS = -1;

export function addToRecord(board: Board, mistakes: Mistake[]): void {
  board.edit((core) => {
    const here = core.nodeId();
    core.goToGameEnd();
    for (const mistake of mistakes) {
      const add = (line: (number | undefined)[], remark: string): void =>
        core.addLineAfter(
          mistake.moveNumber - 1,
          Int32Array.from(line, (move) => move ?? PASS),
          remark,
        );
      // The record gets no triangles, so the stones that the sentence speaks of are named.
      const stones = mistake.stones.map((each) => board.name(each)).join(" ");
      const why = [causeSentence(board, mistake), stones && `(${stones})`];
      add(mistake.lines.played, board.join([...why, costSentence(board, mistake)]));
      add(mistake.lines.better, reviewWords(board).better(nameOrPass(board, mistake.better)));
    }
    core.goToNode(here);
  });
}
