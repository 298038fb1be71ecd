import type { App } from "../app.ts";

export function showEmbed(_app: App): void {}
