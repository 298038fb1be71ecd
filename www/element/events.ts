import type { PlayedMove } from "../api/types.ts";

/** The `detail` of each event. Events report what users and the computer do, not scripts. */
export interface TengenEventDetails {
  "tengen-move": PlayedMove;
  "tengen-illegal": { code: string; point: string; points: string[] };
  "tengen-navigate": { moveNumber: number };
  /** Stones or markup were edited, dead stones marked, or play resumed. */
  "tengen-change": { moveNumber: number };
  "tengen-result": { result: string };
  "tengen-solved": { moveNumber: number };
  "tengen-failed": { moveNumber: number };
  "tengen-error": { code: string; message: string };
}

export type TengenEventMap = {
  [Name in keyof TengenEventDetails]: CustomEvent<TengenEventDetails[Name]>;
};
