import { defineConfig } from "@playwright/test";
import { launchOptions } from "./site.mjs";

export default defineConfig({
  testDir: ".",
  fullyParallel: true,
  workers: 2,
  // Some tests tap within fractions of a second, which a stall of the machine can spoil. The report names them.
  retries: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { viewport: { width: 360, height: 640 }, locale: "en-GB", timezoneId: "Europe/London", actionTimeout: 10_000, launchOptions },
});
