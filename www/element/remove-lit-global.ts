// The element adds no global to its page, but lit-html lists its version in one as it loads.

/** @internal */
import "lit-html";

const page = globalThis as { litHtmlVersions?: string[] };

// Earlier entries are those of the page's own copies.
page.litHtmlVersions?.pop();
if (page.litHtmlVersions?.length === 0) {
  delete page.litHtmlVersions;
}
