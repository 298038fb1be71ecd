// All that the server keeps of a class or of one pupil, as one zip file.

import { failure } from "../../../../api/errors.ts";
import { lookAt } from "../../../../element/host.ts";
import { button, type Piece } from "../../../../ui/controls.ts";
import { asFileName, download } from "../../../../ui/download.ts";
import { workbookOf } from "../../../widgets/spreadsheet.ts";
import { roomOf } from "../../games.ts";
import { faultOf } from "../../line.ts";
import type { Pupil, Term } from "../../protocol.ts";
import { type Teacher, tellRefusal } from "../teacher.ts";
import { termSheet } from "./sheet.ts";

const FORMAT = { format: "tengen-class", version: 1 };

async function recordsOf({ app, line }: Teacher, { games }: Term): Promise<string> {
  const rooms = games.filter(({ room }) => room).map((game) => roomOf(app, line, game));
  await lookAt(rooms, false);
  const trouble = rooms.find((room) => room.trouble)?.trouble;
  if (trouble) {
    throw failure(trouble, "a game cannot be read");
  }
  return rooms.map((room) => room.confirmedSgf).join("");
}

async function archiveOf(teacher: Teacher, pupil: Pupil | undefined): Promise<Blob> {
  const { app, line, view } = teacher;
  const [{ term }, { zipSync, strToU8 }] = await Promise.all([
    line.readTerm(pupil?.id),
    import("fflate"),
  ]);
  const games = term.games.map(({ room: _, ...game }) => game);
  const files: Record<string, Uint8Array> = {
    "term.xlsx": new Uint8Array(await (await workbookOf(termSheet(app, term))).arrayBuffer()),
    "games.sgf": strToU8(await recordsOf(teacher, term)),
    "class.json": strToU8(
      JSON.stringify({ ...FORMAT, name: view.name, ...term, games }, undefined, 1),
    ),
  };
  for (const { id } of term.sets) {
    files[`set-${asFileName(id)}.sgf`] = strToU8(await line.readSet(id));
  }
  return new Blob([zipSync(files) as Uint8Array<ArrayBuffer>], { type: "application/zip" });
}

export function exportButton(teacher: Teacher, pupil?: Pupil): Piece {
  const { app, view } = teacher;
  const save = async (): Promise<void> => {
    try {
      download(await archiveOf(teacher, pupil), `${asFileName(pupil?.name ?? view.name)}.zip`);
    } catch (thrown) {
      tellRefusal(app, faultOf(thrown));
    }
  };
  return button(app.words.classes.term.export, save);
}
