// A set as a class has it: the same pages and keys for the teacher and for every pupil.

import { readFile } from "../../api/records.ts";
import { GameDocument } from "../library/document.ts";

export function setFrom(sgf: string, id: string, title: string): GameDocument {
  return Object.assign(new GameDocument(readFile(sgf).games, "learn"), { name: title, setId: id });
}
