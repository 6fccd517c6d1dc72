import { test as base, expect } from "@playwright/test";
import { readFile } from "node:fs/promises";
import { serve } from "./site.mjs";

export { expect };

/** Every test gets its own host, and fails on a panic, a policy violation or a request to another host. */
export const test = base.extend({
  basePath: ["/", { option: true }],
  site: async ({ basePath }, use) => {
    const site = await serve(basePath);
    await use(site);
    site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  faults: [
    async ({ context, site }, use) => {
      const faults = [];
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      context.on("console", (message) => /panicked|Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
      context.on("request", (request) => request.url().includes(new URL(site.url).origin) || faults.push(request.url()));
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  // The devices that `elsewhere` opens would otherwise run on beside the later tests.
  otherDevices: [
    async ({ browser, context }, use) => {
      await use();
      for (const other of browser.contexts()) if (other !== context) await other.close();
    },
    { auto: true },
  ],
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const guesses = (page) => page.getByRole("list", { name: "Guesses" }).getByRole("listitem");
export const coach = (page) => page.getByRole("region", { name: "Coach" });
export const figure = (page, name) => page.getByLabel(name, { exact: true });
export const modes = (page) => page.getByRole("button", { name: "Ways to play" }).click();

const screenTitle = (page) => page.locator("#app").getByRole("heading", { level: 1 });

/** A screen may have to wait for its code or for the archive, and takes no keys until then. */
export const screenShown = (page) => page.locator("#app", { has: page.getByRole("heading", { level: 1 }), hasNotText: "Opening…" }).waitFor();

/** Waits for the screen that `action` leads to, which may have the same controls as the one that it replaces. */
export async function changeScreen(page, action) {
  const oldTitle = await screenTitle(page).elementHandle();
  await action();
  await oldTitle.waitForElementState("hidden");
  await oldTitle.dispose();
  await screenShown(page);
}

/** Goes to an address in a page that has loaded. */
export async function visit(page, address) {
  if (new URL(address, page.url()).href !== page.url()) await changeScreen(page, () => page.goto(address));
}

/** Does not wait for the screen that follows. */
export async function submitName(page, name) {
  await field(page, "Your name").fill(name);
  await page.keyboard.press("Enter");
  await expect(field(page, "Your name")).toBeHidden();
}

export async function giveName(page, name) {
  await submitName(page, name);
  await screenShown(page);
}

/** From the settings. */
export async function addPlayer(page, name) {
  await button(page, "Add a player").click();
  await giveName(page, name);
}

export async function enter(page, address = "#/", name = "Ann") {
  await page.goto(`./${address}`);
  await giveName(page, name);
}

export async function guess(page, ...typed) {
  for (const digits of typed) {
    await field(page, "Your guess").fill(digits);
    await page.keyboard.press("Enter");
  }
}

/** The stored entries of one family, such as "result". */
export const stored = (page, family) =>
  page.evaluate(
    (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => JSON.parse(localStorage[key])),
    `bullpen.${family}.`,
  );

/** The saved form of the newest game in progress. */
export async function openGame(page, game) {
  const find = async () => (await stored(page, "open")).filter((open) => open.game === game).sort((a, b) => a.at - b.at).at(-1);
  await expect.poll(find).toBeTruthy();
  return find();
}

export async function winNumbers(page) {
  await expect(field(page, "Your guess")).toBeVisible();
  await guess(page, (await openGame(page, "numbers")).start);
  await expect(page.getByText("You're great!")).toBeVisible();
}

/** The link at the end of the text that Share or Send back shows. */
export async function sharedLink(page) {
  const text = page.getByRole("dialog").getByRole("textbox").first();
  await expect(text).toHaveValue(/http/);
  return (await text.inputValue()).match(/http\S+$/)[0];
}

export async function giveUp(page) {
  await button(page, "Give up").click();
  await button(page, "Yes, give up").click();
}

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path());
}

export const upload = (page, label, content) =>
  page.getByLabel(label, { exact: true }).setInputFiles({ name: "file", mimeType: "application/octet-stream", buffer: Buffer.from(content) });

/** A page on another device. */
export async function elsewhere(browser, site, options = {}) {
  return (await browser.newContext({ baseURL: site.url, locale: "en-GB", ...options })).newPage();
}

export const cached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** From then on the page's time passes only by `page.clock.runFor`, so no stall of the machine can come between two
 * presses. `page.clock.install` must have come before the page loaded. */
export const stopClock = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);

export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`filler${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

/** Neither the page nor any part of it has to be scrolled. */
export async function expectToFit(page) {
  const overflowing = () =>
    [...document.querySelectorAll("html, #app main, .board")]
      .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
      .map((box) => `${box.tagName}.${box.className}`);
  await expect.poll(() => page.evaluate(overflowing)).toEqual([]);
}

const fontSettings = new WeakMap();

/** As the browser's own setting does. */
export async function setFontSize(page, standard) {
  const setting = fontSettings.get(page) ?? { standard: 16 };
  if (standard === setting.standard) return;
  const browser = setting.browser ?? (await page.context().newCDPSession(page));
  fontSettings.set(page, { browser, standard });
  await browser.send("Page.setFontSizes", { fontSizes: { standard } });
  await page.waitForFunction((size) => getComputedStyle(document.documentElement).fontSize === `${size}px`, standard, { polling: 5 });
}

/** Of the dialog that is open, or else of the result. */
export const more = (page) => button(page, "More").last().click();
export const options = (page) => button(page, "Options").click();

export async function moreModes(page) {
  await modes(page);
  await page.getByRole("dialog").getByRole("button", { name: "More", exact: true }).click();
}

/** From a game's screen. */
export async function openDaily(page) {
  await modes(page);
  await link(page, "Daily").click();
}
