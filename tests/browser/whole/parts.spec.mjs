// The page's later parts: when they load, and what happens if they do not.

import { button, cached, enter, expect, field, figure, guess, guesses, link, submitName, test, winNumbers } from "../support.mjs";
import { NEXT, buildOf, deployNext } from "./deployment.mjs";

const LATER_PART = /\/(split|chunk)_\w+\.wasm$/;
const eggs = (page) => page.getByRole("grid", { name: "Eggs" });

/** Holds back the later parts until the returned function is called. */
function holdParts(site) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.before = (name) => (LATER_PART.test(name) ? released : undefined);
  return release;
}

test("the menu and a Classic game need no later part", async ({ page, site }) => {
  // Held back, they would take all six connections from the coach.
  site.unavailable = LATER_PART;
  await enter(page);
  await link(page, "Guess Numbers").click();
  await winNumbers(page);
  await expect(figure(page, "Skill")).toHaveText("100");
  await button(page, "New game").click();
  await expect(guesses(page)).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a screen says that it is on its way, and gives up waiting without giving up its part", async ({ page, site }) => {
  const release = holdParts(site);
  await page.clock.install();
  await page.goto("./#/eggs");
  await submitName(page, "Ann");
  await expect(page.getByRole("status")).toContainText("Opening");
  await page.clock.fastForward(21_000);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  release();
  await expect(eggs(page)).toBeVisible();
});

test("one visit to the name form makes every screen work offline", async ({ page, site }) => {
  await page.goto("./");
  await cached(page);
  site.stop();
  await enter(page, "?again#/eggs");
  await expect(eggs(page)).toBeVisible();
  const screens = {
    "#/blocks": button(page, "Start"),
    "#/tanks?edit": button(page, "Test play"),
    "#/numbers?duel": field(page, "Your secret"),
    "#/numbers?puzzle=1": page.getByRole("list", { name: "Clues" }),
    "#/numbers?think": page.getByText("Is it 0123"),
    "#/numbers?learn=none": page.getByText("0A0B means"),
    "#/eggs?learn": page.getByRole("list", { name: "Lessons" }),
    "#/scores": page.getByRole("group", { name: "Game" }),
    "#/settings": button(page, "Export"),
  };
  for (const [address, sign] of Object.entries(screens)) {
    await page.goto(`./?again${address}`);
    await expect(sign).toBeVisible();
  }
});

test("the offline cache is filled once a bad connection has mended", async ({ page, site }) => {
  site.unavailable = "split_tanks.wasm";
  await page.goto("./");
  await expect.poll(() => site.refusals).toBeGreaterThan(2);
  site.unavailable = null;
  await cached(page);
});

test.describe("without an offline cache", () => {
  test.use({ serviceWorkers: "block" });

  test("a part that does not load can be tried again, and the game in progress stays", async ({ page, context, site }) => {
    site.unavailable = "split_menus.wasm";
    await enter(page, "#/numbers?secret=1358");
    await guess(page, "1426");
    await field(page, "Your guess").fill("13");
    await context.setOffline(true);
    await button(page, "How to play").click();
    await expect(page.getByRole("alert")).toContainText("Check your connection");
    await expect(button(page, "Reload")).toBeHidden();
    await button(page, "Try again").press("Enter");
    await expect(page.getByRole("dialog", { name: "How to play" }).getByRole("alert")).toBeVisible();
    await expect(button(page, "Try again")).toBeFocused();
    site.unavailable = null;
    await context.setOffline(false);
    await button(page, "Try again").click();
    await expect(page.getByRole("dialog", { name: "How to play" })).toContainText("1A");
    await page.keyboard.press("Escape");
    await expect(field(page, "Your guess")).toHaveValue("13");
    await expect(guesses(page)).toHaveCount(1);
  });

  test("a part that a deployment has removed offers a reload, and the game goes on", async ({ page, site }, testInfo) => {
    const release = holdParts(site);
    await enter(page, "#/numbers?secret=1358");
    await guess(page, "1426");
    deployNext(site, testInfo);
    release();
    await page.goto("#/eggs");
    await expect(page.getByRole("alert")).toContainText("new version");
    await button(page, "Reload").click();
    await expect(eggs(page)).toBeVisible();
    expect(await buildOf(page)).toBe(NEXT);
    await page.goto("#/numbers?secret=1358");
    await expect(guesses(page)).toHaveCount(1);
  });
});
