export const en = {
  link: "Link",
  about: {
    play: "The link holds the whole game. To play by sending links, make your move and send it: the other player moves, and sends a new one back.",
    review: "The link holds the whole record, and opens at this move.",
    teach: "The link holds the position and every line played from it, and opens in Teach.",
  },
  making: "Making the link…",
  failed: "This browser cannot make links. Download the SGF instead.",
  copyLink: "Copy link",
  copied: "Copied.",
  copyByHand: "The browser would not copy it. It is selected: copy it by hand.",
  send: "Send…",
  onlyHere:
    "This link works on this computer only. To reach other devices, open Tengen from a website, or serve it to your network with “npm run classroom”.",
  long: (characters: number) =>
    `This link has ${characters} characters, and some programs cut such links off. The SGF file is safer.`,
  qr: "QR code",
  qrOfLink: "QR code of the link",
  fillScreen: "Fill the screen",
  scan: "Scan to open the board",
  dense: "This code is dense: scan it from nearby.",
  tooLongForQr: "The link is too long for a QR code.",
};

export type ShareMessages = typeof en;
