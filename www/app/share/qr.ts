import { html, type TemplateResult } from "lit-html";
import { encode } from "uqr";

/** The light border that the standard asks for, in modules. */
const QUIET_ZONE = 4;
/** What the largest code holds, in bytes. */
const CAPACITY = 2953;
/** jsQR, which many scanners are built on, looks for this version's patterns in the wrong place. */
const UNREADABLE_VERSION = 23;

export interface QrCode {
  side: number;
  /** The dark modules, as an SVG path. */
  path: string;
}

/** A screen is never torn or stained, so the least error correction gives the largest modules. */
export function qrCode(text: string): QrCode | undefined {
  if (new TextEncoder().encode(text).length > CAPACITY) {
    return undefined;
  }
  const options = { ecc: "L", boostEcc: true, border: QUIET_ZONE } as const;
  const smallest = encode(text, options);
  const { size, data } =
    smallest.version === UNREADABLE_VERSION
      ? encode(text, { ...options, minVersion: UNREADABLE_VERSION + 1 })
      : smallest;
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { side: size, path: squares.join("") };
}

export function qrImage({ side, path }: QrCode, label: string): TemplateResult {
  return html`<svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${side} ${side}">
    <path d=${path}/>
  </svg>`;
}
