// Playwright cannot drive a stock Firefox, so Puppeteer does.

import { test as base, expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { fixture } from "../samples.mjs";
import { serve } from "../site.mjs";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  firefox: async ({}, use) => {
    const [site, browser] = [await serve("/games/"), await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX })];
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(String(error)));
    const wait = (selector) => page.waitForSelector(selector, { visible: true });
    const firefox = {
      page,
      wait,
      read: (selector) => page.$eval(selector, (part) => part.innerText).catch(() => ""),
      see: (selector, text) => expect.poll(() => firefox.read(selector)).toContain(text),
      press: async (name) => (await wait(`::-p-xpath(//button[.="${name}"])`)).click(),
      visit: async (address, selector) => {
        await page.evaluate((address) => (location.hash = address), address);
        await wait(selector);
      },
    };
    try {
      await page.goto(site.url);
      await (await wait("#app input")).type("Ann\n");
      await wait(".menu");
      await use(firefox);
    } finally {
      await browser.close();
      site.stop();
    }
    expect(errors).toEqual([]);
  },
});

test("Firefox plays all four games, with hints and reloads", async ({ firefox: { page, wait, read, see, press, visit } }) => {
  test.setTimeout(240_000);
  const guess = async (digits) => (await wait("[aria-label='Your guess']")).type(`${digits}\n`);
  const play = async (name) => {
    await press(name);
    await wait("canvas:focus");
  };
  await visit("#/numbers?secret=1358", ".keypad");
  for (const digits of ["1426", "3426", "1530"]) await guess(digits);
  await see("[aria-label=Guesses]", "1530");
  await page.reload();
  await press("Hint");
  await see(".coach", "So 1 is in place 1.");
  await press("Hint");
  await see(".coach", "Best guess");
  await guess("1358");
  await see(".result", "You're great!");

  await visit("#/eggs", "#egg-0");
  // Each hint takes Puppeteer a quarter of a second, so the field is the smallest.
  await page.click(".mode");
  await (await wait(".offers ::-p-text(Beginner)")).click();
  await page.waitForSelector("#egg-159", { hidden: true });
  await page.click("#egg-70");
  await wait("#egg-70[aria-label$=': 0']");
  await page.reload();
  await wait("#egg-70[aria-label$=': 0']");
  while (!(await read(".result"))) {
    await press("Hint");
    await wait(".target");
    await page.click(".target:not(.flag)", { button: (await page.$(".target.sure:not(.supposed)")) ? "right" : "left" });
    await page.waitForSelector(".coach", { hidden: true });
  }
  await see(".result", "You're great!");

  await visit("#/blocks", "[data-game=blocks]");
  await play("Start");
  await page.keyboard.press(" ");
  await page.keyboard.press("Escape");
  await wait("#resume");
  const score = await read("[aria-label=Score]");
  await page.reload();
  await see("[aria-label=Score]", score);
  await play("Resume");
  for (let drop = 0; drop < 40; drop++) await page.keyboard.press(" ");
  await see(".result", "Game over");

  await visit("#/tanks", "[data-game=tanks]");
  await page.click(".mode");
  await press("Options");
  await press("Normal");
  await press("Play");
  await play("Start");
  await page.keyboard.press("ArrowRight", { delay: 300 });
  await page.keyboard.press("Escape");
  await wait("#resume");
  await page.reload();
  // Shooting one's own base takes many seconds, so the game's frames say that time runs fast.
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => request((now) => callback(now * 10));
  });
  await play("Resume");
  await page.keyboard.down(" ");
  await wait(".result");
  await page.keyboard.up(" ");

  const { address, score: expected } = fixture("links-1").at(-1);
  await visit(address, ".replay input");
  await (await wait(".replay input")).press("End");
  await expect.poll(async () => (await read("[aria-label=Score]")).replace(/\D/g, "")).toBe(String(expected));
  await visit("#/", ".menu");
  await page.keyboard.press("0");
  for (const game of ["Eggs and Bones", "Falling Blocks", "Tanks"]) await see(".farewell", `1 game of ${game}`);
});
