// @ts-check
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const common = {
  testTimeout: 120_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000, interval: 10 } },
};
const setupFiles = "tests/node/setup.js";

export default defineConfig({
  test: {
    maxWorkers: availableParallelism(),
    // The built package runs as Node itself would load it.
    server: { deps: { external: [/\/dist\/lib\//] } },
    projects: [
      {
        extends: true,
        test: { ...common, name: "source", include: ["tests/node/*.test.js"], setupFiles },
      },
      {
        extends: true,
        test: {
          ...common,
          name: "controllers",
          include: ["tests/node/controllers/*.test.js"],
          setupFiles,
          environment: "./tests/node/controllers/environment.js",
        },
      },
      { extends: true, test: { ...common, name: "built", include: ["tests/built/*.test.js"] } },
    ],
  },
});
