import { render } from "lit-html";
import { expect, test } from "vitest";
import { SharedLink } from "../../../www/app/share/shared-link.ts";
import { share } from "../../../www/messages/en/share.ts";

test.each([
  ["#set1.eJw-", "#set1.eJw-.0"],
  ["#in2.AAA_", "#in2.AAA_.0"],
  ["#sgf1.r.0.e-_w", "#sgf1.r.0.e-_w"],
])("%s is given out as %s", async (fragment, given) => {
  const root = document.createElement("div");
  const app = { words: { share }, update: () => render(link.field(), root) };
  const link = new SharedLink(app, `https://example.org/${fragment}`);
  await expect.poll(() => root.querySelector("input")?.value).toBe(`https://example.org/${given}`);
});
