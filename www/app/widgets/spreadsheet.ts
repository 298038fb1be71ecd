// A table as an Excel file. Unlike CSV, it has no separator to differ between locales, and no text
// in it can be taken for a formula.

import type { Piece } from "../../ui/controls.ts";
import { download } from "../../ui/download.ts";
import type { App } from "../shell/app.ts";
import { tool } from "./foot-bar.ts";

/** The first row holds the heads. */
export type Sheet = (string | number)[][];

/** In characters. */
const COLUMN_WIDTH = 16;

export async function workbookOf([heads = [], ...rows]: Sheet): Promise<Blob> {
  const { default: writeWorkbook } = await import("write-excel-file/universal");
  const bold = heads.map((value) => ({ value, fontWeight: "bold" as const, wrap: true }));
  const columns = heads.map(() => ({ width: COLUMN_WIDTH }));
  return writeWorkbook([bold, ...rows], {
    columns,
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  }).toBlob();
}

export function spreadsheetTool(app: App, name: string, sheet: () => Sheet): Piece {
  const save = (): Promise<void> =>
    app.use(workbookOf(sheet()), (file) => download(file, `${name}.xlsx`));
  return tool(app.words.teach.results.spreadsheet, "table", save);
}
