/** Equal for equal texts, whichever release wrote them, and in practice for no others. */
export function fingerprint(written: string): string {
  const text = written.replace(/AP\[Tengen:[\w.+-]*\]/g, "");
  // Two multiplicative hashes. Pages on plain HTTP have no `crypto.subtle`, and it would be too late.
  let [first, second] = [0x811c9dc5, text.length];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul(second ^ code, 0x5bd1e995) ^ (second >>> 15);
  }
  return [first, second].map((hash) => (hash >>> 0).toString(36)).join("-");
}
