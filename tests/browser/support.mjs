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
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const guesses = (page) => page.getByRole("list", { name: "Guesses" }).getByRole("listitem");
export const coach = (page) => page.getByRole("region", { name: "Coach" });
export const figure = (page, name) => page.getByLabel(name, { exact: true });
export const modes = (page) => page.getByRole("button", { name: "Ways to play" }).click();

export async function giveName(page, name) {
  await field(page, "Your name").fill(name);
  await page.keyboard.press("Enter");
  await expect(field(page, "Your name")).toBeHidden();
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
export const sharedLink = async (page) => (await page.getByRole("dialog").getByRole("textbox").first().inputValue()).match(/http\S+$/)[0];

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
