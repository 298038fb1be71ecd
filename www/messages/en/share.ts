export const share = {
  link: "Link",
  about: {
    review: "The link holds the whole record, and opens at this move.",
    set: "The link holds the whole set, and opens it for solving.",
  },
  making: "Making the link…",
  failed: "This browser cannot make links. Download the SGF instead.",
  copyLink: "Copy link",
  copied: "Copied.",
  copyByHand: "The browser would not copy it. It is selected: copy it by hand.",
  send: "Send…",
  onlyHere:
    "This link works on this computer only. To reach other devices, open Tengen from a website and make the link there.",
  long: (characters: number) =>
    `This link has ${characters} characters, and some programs cut such links off. The SGF file is safer.`,
  qr: "QR code",
  qrOfLink: "QR code of the link",
  fillScreen: "Fill the screen",
  scan: "Scan to open the board",
  dense: "This code is dense: scan it from nearby.",
  tooLongForQr: "The link is too long for a QR code.",
};

export type ShareMessages = typeof share;
