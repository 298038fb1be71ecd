// @ts-check
import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { chromiumPath, NO_CHROMIUM } from "./tools/check/browsers.js";

if (chromiumPath === undefined) {
  throw new Error(NO_CHROMIUM);
}

// Each test has its own server, on a free port: see tests/browser/support.js.
export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: Math.min(availableParallelism(), 4),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: "list",
  use: {
    launchOptions: { executablePath: chromiumPath, args: ["--disable-gpu"] },
    locale: "en",
    viewport: { width: 1366, height: 768 },
    serviceWorkers: "block",
    actionTimeout: 30_000,
  },
});
