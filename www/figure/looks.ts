// Figures look the same whatever the page's theme.

import type { Look } from "../element/canvas/scene.ts";

export const WOOD: Look = {
  wood: "#e3b968",
  line: "#3a2a14",
  black: "#1b1c1f",
  white: "#f4f1e8",
  accent: "#0b62c4",
  alert: "#c62222",
  weight: 1,
  font: "system-ui, sans-serif",
};

export const BLACK_AND_WHITE: Look = {
  ...WOOD,
  wood: "#fff",
  line: "#000",
  black: "#000",
  white: "#fff",
  accent: "#000",
  alert: "#000",
  weight: 1.7,
};
