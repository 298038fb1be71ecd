/** An iPad calls itself a Mac. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
}

/** Each has storage of its own. */
export function placeOnIos(): "safari" | "homeScreen" {
  return (navigator as { standalone?: boolean }).standalone ? "homeScreen" : "safari";
}
