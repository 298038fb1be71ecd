// A link in a dialog: to copy, to send and to scan.

import "./share.css";
import { html } from "lit-html";
import { button, type Piece, row, when } from "../../ui/controls.ts";
import type { App } from "../shell/app.ts";
import { Copier } from "./copy.ts";
import { safeForChats, worksOnlyHere } from "./links.ts";
import { type QrCode, qrCode, qrImage } from "./qr.ts";

/** Chat and mail programs start to cut links off at about this many characters. */
const LONG_LINK = 2000;
/** A longer link needs more than 121 modules a side, which is too fine to scan from a desk. */
const DENSE_LINK = 1367;

export class SharedLink {
  #wanted: Promise<string> | string = "";
  #address: string | undefined;
  #code: QrCode | undefined;
  #hasFailed = false;
  readonly #copier: Copier;

  constructor(
    private readonly app: App,
    address: Promise<string> | string,
  ) {
    this.#copier = new Copier(app);
    this.replace(address);
  }

  /** The earlier address stays on show until this one is ready. */
  replace(address: Promise<string> | string): void {
    this.#wanted = address;
    this.#copier.forget();
    void this.#make(address);
  }

  /** Whether it is too long for a code that scans from across a room. */
  get isDense(): boolean {
    return (this.#address?.length ?? 0) > DENSE_LINK;
  }

  async #make(address: Promise<string> | string): Promise<void> {
    try {
      const made = safeForChats(await address);
      if (address === this.#wanted) {
        this.#address = made;
        this.#code = qrCode(made);
      }
    } catch {
      this.#hasFailed = true;
    }
    this.app.update();
  }

  /** The address, with what can be done with it and what could go wrong. */
  field(): Piece {
    const say = this.app.words.share;
    const url = this.#address;
    if (url === undefined) {
      return html`<p role="status">${this.#hasFailed ? say.failed : say.making}</p>`;
    }
    const selectAll = (event: Event): void => (event.target as HTMLInputElement).select();
    // It rejects when the user closes the system's sheet.
    const send = (): void => void navigator.share({ url }).catch(() => undefined);
    return html`<div class="stack">
      <label class="field"><span>${say.link}</span>
        <input class="code" readonly .value=${url} @focus=${selectAll}>
      </label>
      ${row([
        button(say.copyLink, () => void this.#copier.copy(), { isPrimary: true }),
        when("share" in navigator, () => button(say.send, send)),
      ])}
      ${this.#copier.status()}
      ${when(url.length > LONG_LINK, () => html`<p class="caution">${say.long(url.length)}</p>`)}
    </div>`;
  }

  /** A dense code could not be scanned at this size, so it waits behind a button. */
  code(): Piece {
    const say = this.app.words.share;
    const code = this.#code;
    if (this.#address === undefined || !code) {
      return when(this.#address, () => html`<p class="quiet">${say.tooLongForQr}</p>`);
    }
    const enlarge = (label: string): Piece =>
      html`<div class="stack">${button(label, () => this.#fillScreen(code))}</div>`;
    return this.isDense
      ? enlarge(say.qr)
      : html`<div class="scan">${qrImage(code, say.qrOfLink)}${enlarge(say.fillScreen)}</div>`;
  }

  /** It goes first, before anyone copies or scans in vain. */
  warning(): Piece {
    return when(
      this.#address && worksOnlyHere(this.#address),
      () => html`<p class="caution">${this.app.words.share.onlyHere}</p>`,
    );
  }

  #fillScreen(code: QrCode): void {
    const { app } = this;
    app.showDialog({
      title: () => app.words.share.scan,
      before: app.dialog,
      content: () =>
        html`${this.warning()}
          ${when(this.isDense, () => html`<p class="caution">${app.words.share.dense}</p>`)}
          <div class="qr-screen">${qrImage(code, app.words.share.qrOfLink)}</div>`,
    });
  }
}
