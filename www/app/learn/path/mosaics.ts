// Each stage has a picture of stones, and each of its steps lays a part of it.

import type { StageName } from "./stages.ts";

/** Rows of `X`, `O` and `.`, the top one first. */
const MOSAICS: Record<StageName, string> = {
  rules: `
    X.......X
    XX.....XX
    XXXXXXXXX
    XXXXXXXXX
    XXOXXXOXX
    XXXXXXXXX
    XXXOOOXXX
    .XXXOXXX.
    ..XXXXX..`,
  capturing: `
    O........
    ....X....
    O..XXX..X
    ..XXOXX.X
    .XOXOXXXX
    .XXXOXXXX
    ..XXOXX.X
    ...XXX..X
    ....X....`,
  "first-game": `
    XX.....XX
    XXOOOOOXX
    .OOOOOOO.
    OOXXOXXOO
    OXXXOXXXO
    OOOOXOOOO
    OOXOOOXOO
    .OOXXXOO.
    ..OOOOO..`,
  tactics: `
    X.X...X.X
    XXX...XXX
    .X.O.O.X.
    .X.X.X.X.
    ..XXXXX..
    XXXXXXXXX
    ..XXXXX..
    .X.XXX.X.
    X.......X`,
  cutting: `
    ...X.X...
    OO..X..OO
    OOO.X.OOO
    OXOOXOOXO
    OOOOXOOOO
    ..OOXOO..
    .OOOXOOO.
    .OXOXOXO.
    .OO...OO.`,
  life: `
    ..O...O..
    .OOO.OOO.
    .OXO.OXO.
    .OXO.OXO.
    ..OOOOO..
    .OXOOOXO.
    .OOOXOOO.
    .OOOOOOO.
    ..OOOOO..`,
  size: `
    .O.O.....
    ..O......
    ..O...X.X
    .XXXX..X.
    XXXXXX.X.
    XOXXXXXX.
    XXXXXXXX.
    OOOXXXX..
    .OOOOO...`,
  opening: `
    ....X....
    ...OXO...
    ..OOXOO..
    .OOOXOO..
    OOOOXOOO.
    ....X....
    XXXXXXXXX
    .XOXOXOX.
    ..XXXXX..`,
  fighting: `
    ....X....
    ...XXX...
    ...OOO...
    ...OXO...
    ...OOO...
    ..XOOOX..
    .XXOOOXX.
    .X.XXX.X.
    ....O....`,
};

export function mosaicRows(stage: StageName): string[] {
  return MOSAICS[stage].trim().split(/\s+/);
}
