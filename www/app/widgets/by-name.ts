import type { App } from "../shell/app.ts";

export function byName<Named extends { name: string }>(app: App, all: Named[]): Named[] {
  const { compare } = new Intl.Collator(app.board.messages.tag, { numeric: true });
  return [...all].sort((a, b) => compare(a.name, b.name));
}
