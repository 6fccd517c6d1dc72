import { defineConfig } from "@playwright/test";
import { launchOptions } from "./site.mjs";

/** Filling the offline cache takes a seventh of a short test's time, so these areas do without it. */
const WITHOUT_CACHE = "**/{numbers,eggs,blocks,tanks,records}/*.spec.mjs";

export default defineConfig({
  testDir: ".",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { viewport: { width: 360, height: 640 }, locale: "en-GB", timezoneId: "Europe/London", actionTimeout: 10_000, launchOptions },
  projects: [
    // The longest tests are here, and start first so that no core is left idle at the end.
    { testMatch: "**/whole/*.spec.mjs" },
    { testIgnore: ["**/whole/*", WITHOUT_CACHE] },
    { testMatch: WITHOUT_CACHE, use: { serviceWorkers: "block" } },
  ],
});
