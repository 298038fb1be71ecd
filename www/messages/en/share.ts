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
  offlineCopy: "Download Tengen as one file",
  live: {
    title: "Share live",
    links: { follow: "To follow", move: "To move stones too" },
    about: {
      follow: "Whoever opens this link sees your moves, marks and pointer as you make them.",
      move: "Whoever opens this link can also step through the game and try moves, which are added to your record.",
    },
    kept: "The server keeps this record, with its names and comments, until you stop sharing.",
    isLive: "This board is shared live.",
    isElsewhere: "Another game is still shared. This one is not.",
    showLinks: "Links",
    stop: "Stop sharing",
    trouble: (code: string) =>
      ({
        unreachable: "No connection. Others will see this board again as soon as there is one.",
        "too-large": "This record is too large to share live.",
      })[code] ?? "This board is no longer shared.",
    notStarted: "The server does not answer, so the board is not shared.",
    notStopped: "The server does not answer, so the board is still shared. Try again.",
    keepCopy: "Keep a copy",
  },
};

export type ShareMessages = typeof share;
