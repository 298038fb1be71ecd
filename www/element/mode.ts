/** What a board shows. */
export type Mode = "play" | "review" | "diagram" | "problem" | "edit";
