// Text as it reads on the page, whatever markup an editor has put round its lines.

const BLOCK = /^(div|p|li|tr|pre|h\d|blockquote)$/;

/** `innerText` does not serve, since a board's own text is never laid out. */
export function writtenText(nodes: Iterable<Node>): string {
  const lines = [""];
  /** The edge of a block ends a line, unless that is blank. */
  const leaveLine = (): void => {
    const line = lines.pop() ?? "";
    lines.push(...(line.trim() ? [line.replace(/^\n|\n[ \t]*$/g, ""), ""] : [""]));
  };
  const read = (node: Node): void => {
    if (node instanceof Text) {
      const followsBreak = node.previousSibling instanceof HTMLBRElement;
      lines[lines.length - 1] += followsBreak ? node.data.replace(/^\n/, "") : node.data;
    } else if (node instanceof HTMLBRElement) {
      lines.push("");
    } else if (node instanceof Element) {
      const edge = BLOCK.test(node.localName) ? leaveLine : undefined;
      edge?.();
      (node instanceof HTMLTemplateElement ? node.content : node).childNodes.forEach(read);
      edge?.();
    }
  };
  [...nodes].forEach(read);
  return lines.join("\n");
}
