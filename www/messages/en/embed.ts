export const embed = {
  kind: "Show it as",
  kinds: {
    live: "Live game",
    set: "Whole set",
    game: "Game",
    diagram: "Diagram",
    problem: "Problem",
  },
  numbered: "Number the moves",
  noAnswer: "There is no answer yet. Play it on the board first.",
  takenAnswer: (moves: string) =>
    `No line is marked right, so this one is taken as the answer: ${moves}.`,
  preview: "Preview",
  snippet: "Paste this into your page",
  copy: "Copy",
  ownFiles: "The files are on my own site",
  onlyHere:
    "The address in it works on this computer only. For a public page, put the files on your own site.",
  fromHere: "Your page will load the board from this site.",
  unpack: "Unpack tengen.zip beside your page.",
  whereFiles: "Any Tengen site offers that file.",
  download: "Download the files",
  examples: "More examples",

  page: {
    title: "Tengen in your page",
    introduction:
      "Download the files, unpack them beside your page, and put these two lines in its head. The first is optional: it keeps each board’s room free while the script loads.",
    app: "Open Tengen",
    titles: {
      play: "A game for two",
      opponent: "Capture Go against the computer",
      review: "A record from a file",
      problem: "A problem",
      diagram: "A numbered figure",
      "text-diagram": "A diagram written as text",
      edit: "A position to set up and mark",
      style: "Your own colours",
      script: "Events and the game, from a script",
    },
  },
};

export type EmbedMessages = typeof embed;
