import type { PlaceOpener } from "../place.ts";

export const open: PlaceOpener = async (app) => ({
  name: "teach",
  document: await app.desk.get("teach"),
  attributes: () => ({ mode: "edit" }),
});
