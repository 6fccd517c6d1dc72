import { rmSync } from "node:fs";
import { join } from "node:path";
import { button, cached, coach, enter, expect, field, guess, guesses, test } from "../support.mjs";
import { NEXT, buildOf, deployNext } from "./deployment.mjs";

const lookForUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing || registration.waiting) await new Promise((later) => setTimeout(later, 20));
  });

for (const basePath of ["/", "/deep/games/"]) {
  test.describe(`under ${basePath}`, () => {
    test.use({ basePath });

    test("one visit is enough to play offline, hints included", async ({ page, site }) => {
      await enter(page, "index.html#/numbers?secret=1358");
      await guess(page, "1426");
      await cached(page);
      site.stop();
      for (const address of ["?from=home", "index.html"]) {
        await page.goto(`./${address}#/numbers?secret=1358`);
        await expect(guesses(page)).toHaveCount(1);
      }
      await button(page, "Hint").click();
      await expect(coach(page)).toContainText("1426 (1A0B) has no B");
    });

    test("it is installable", async ({ page, context }) => {
      await page.goto("./");
      const { url, errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
      expect(errors).toEqual([]);
      for (const { src, sizes } of JSON.parse(data).icons) {
        const png = await (await page.request.get(new URL(src, url).href)).body();
        expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
      }
    });
  });
}

test("an update leaves a game in progress alone, then works offline", async ({ page, site }, testInfo) => {
  await enter(page, "#/numbers?secret=1358");
  await guess(page, "1426");
  await cached(page);
  const old = deployNext(site, testInfo);
  await field(page, "Your guess").fill("34");
  await lookForUpdate(page);
  site.stop();
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("1426 (1A0B) has no B");
  await expect(field(page, "Your guess")).toHaveValue("34");
  expect(await buildOf(page)).toBe(old);
  await page.goto("#/");
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await page.goto("#/numbers?secret=1358");
  await expect(guesses(page)).toHaveCount(1);
  expect(await buildOf(page)).toBe(NEXT);
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("an update leaves alone a page that is played by gamepad only", async ({ page, site }, testInfo) => {
  await enter(page, "#/tanks");
  await cached(page);
  await page.addInitScript(() => {
    window.pad = { mapping: "standard", axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [window.pad];
  });
  await page.reload();
  await expect(button(page, "Start")).toBeVisible();
  await page.evaluate(() => (window.pad.buttons[9].pressed = true));
  await expect(button(page, "Pause")).toBeVisible();
  const old = deployNext(site, testInfo);
  await page.evaluate(() => void (window.updated = new Promise((heard) => addEventListener("bullpen-update", () => heard(true)))));
  await lookForUpdate(page);
  expect(await page.evaluate(() => window.updated)).toBe(true);
  await expect(button(page, "Pause")).toBeVisible();
  expect(await buildOf(page)).toBe(old);
});

test("a cache that another site has deleted is filled again by the next visit", async ({ page, site }) => {
  await enter(page);
  await cached(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("./")))).toBe(true);
  site.stop();
  await page.goto("./?again#/eggs");
  await expect(page.getByRole("grid", { name: "Eggs" })).toBeVisible();
});

test("a tab keeps its build while a second tab opens on the next", async ({ page, context, site }, testInfo) => {
  await enter(page, "#/eggs");
  await cached(page);
  const old = deployNext(site, testInfo);
  await lookForUpdate(page);
  const second = await context.newPage();
  for (const load of [() => second.goto("./"), () => second.reload()]) {
    await load();
    await expect(button(second, "Exit")).toBeVisible();
  }
  expect(await buildOf(second)).toBe(NEXT);
  await second.close();
  expect(await page.evaluate(async (old) => (await fetch(`${old}/flag.svg`)).status, old)).toBe(200);
  await page.reload();
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
});

test("a returning player gets the new build", async ({ page, site }, testInfo) => {
  await enter(page);
  await cached(page);
  // A browser may keep a new service worker waiting while the old one has requests to answer.
  const quiet = new Promise((resolve) => page.once("load", () => resolve(page.waitForLoadState("networkidle"))));
  site.before = (name) => name === "sw.js" && quiet;
  deployNext(site, testInfo);
  await page.reload();
  await expect.poll(() => buildOf(page).catch(() => "reloading"), { timeout: 60_000 }).toBe(NEXT);
});

test("half a deployment is not installed", async ({ page, site }, testInfo) => {
  await enter(page);
  await cached(page);
  const old = deployNext(site, testInfo);
  rmSync(join(site.folder, NEXT, "coach_bg.wasm"));
  await lookForUpdate(page);
  await page.reload();
  await expect(button(page, "Exit")).toBeVisible();
  expect(await buildOf(page)).toBe(old);
});

test("the page's policy stops foreign scripts", async ({ page, faults }) => {
  await enter(page);
  await page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" })));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await expect.poll(() => faults.splice(0).join()).toContain("Content Security Policy");
});

test("no WebAssembly gets a sentence", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test("a failed load gets a sentence", async ({ page }) => {
  await page.route("**/bullpen_bg.wasm", (route) => route.abort());
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});

test.describe("in a Chinese browser that prefers dark", () => {
  test.use({ locale: "zh-CN", colorScheme: "dark" });

  test("language and theme follow it until they are switched", async ({ page }) => {
    await page.goto("./#/settings");
    await field(page, "你的名字").fill("小明");
    await page.keyboard.press("Enter");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(25, 27, 32)");
    await button(page, "English").click();
    await button(page, "Light").click();
    await page.reload();
    await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(250, 246, 236)");
  });
});
