export const ios = {
  safari: {
    notice: "Safari deletes your games after seven days without a visit.",
    offer: "Keep my games…",
    title: "Keep your games",
    why: "Safari deletes them after seven days without a visit, but not once Tengen is an app on your Home Screen. The app has its own storage, so take your games and progress along.",
    steps: [
      "Tap “Copy my games”.",
      "In Safari’s Share menu, choose “Add to Home Screen”.",
      "Open Tengen from there, and choose “Bring my games”.",
    ],
  },
  homeScreen: {
    notice: "Have you used Tengen in Safari? This app has its own storage, and starts empty.",
    offer: "Bring my games…",
    title: "Bring your games from Safari",
    why: "Safari deletes games after seven days without a visit. This app does not.",
    steps: [
      "Open Tengen in Safari. In its menu, choose “Keep my games”, then “Copy my games”.",
      "Come back here, and tap “Paste my games”.",
    ],
  },
  copy: "Copy my games",
  paste: "Paste my games",
  links:
    "A friend’s link still opens in Safari. To open it in the app, copy it, and paste it under “Open…” in the menu.",
  outcomes: {
    copied: "Copied. Now go on in the app on your Home Screen.",
    downloaded: "Downloaded. In the app on your Home Screen, choose “Restore a backup”.",
    partial: "Some of your games could not be read. The rest are ready to take along.",
    notCopied: "Your games could not be copied. Download a backup instead.",
    notDownloaded: "The backup could not be made.",
    notPasted: "No games were pasted. Copy them in Safari, or download a backup there.",
  },
};

export type IosMessages = typeof ios;
