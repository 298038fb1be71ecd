// @ts-check
// From the QR code to being in the class, on a slow tablet with its share of a poor Wi-Fi.

const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true, locale: "en" };
/** A thirtieth of 10 Mbit/s, in bytes a second. */
const SHARE = 10e6 / 8 / 30;
const SLOW = { offline: false, latency: 50, downloadThroughput: SHARE, uploadThroughput: SHARE };
const UNLIMITED = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {import("../../serve/class.js").Member} teacher
 * @param {number} count
 * @returns {Promise<import("@playwright/test").Page[]>}
 */
export async function joining(browser, { address, room, view }, count) {
  const pages = [];
  for (let number = 1; number <= count; number++) {
    const page = await browser.newPage({ ...TABLET, serviceWorkers: "block" });
    const tools = await page.context().newCDPSession(page);
    await tools.send("Network.emulateNetworkConditions", SLOW);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const start = performance.now();
    await page.goto(`${address}#join/${room}/${view?.pass}`);
    await page.getByLabel("Your first name").fill(`Tablet ${number}`);
    await page.keyboard.press("Enter");
    await page.getByText("Wait for your teacher.").waitFor();
    const seconds = (performance.now() - start) / 1000;
    const bytes = await page.evaluate(() =>
      performance
        .getEntries()
        .reduce((sum, entry) => sum + (Reflect.get(entry, "transferSize") ?? 0), 0),
    );
    console.log(
      `A tablet is in after ${seconds.toFixed(1)} s and ${(bytes / 1000).toFixed(0)} kB.`,
    );
    await tools.send("Network.emulateNetworkConditions", UNLIMITED);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    pages.push(page);
  }
  return pages;
}
