import type { App } from "../app.ts";

export function showShare(_app: App): void {}
