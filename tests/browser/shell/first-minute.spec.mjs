// A newcomer's first minute: the form before the game has loaded, the menu, and each first game.

import { readdirSync } from "node:fs";
import { fixture } from "../samples.mjs";
import { button, cached, elsewhere, enter, expect, field, giveName, guess, link, sharedLink, stored, test, visit, winNumbers } from "../support.mjs";

/** Holds the wasm back until the returned function is called. */
function holdWasm(site) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.before = (name) => name.endsWith("bullpen_bg.wasm") && released;
  return release;
}

const hasLoaded = (page) => expect(page.locator("#splash")).toBeHidden();

test("a name typed while the game loads keeps every key, its caret and the focus", async ({ page, site }) => {
  const release = holdWasm(site);
  await page.goto("./");
  await expect(field(page, "Your name")).toBeFocused();
  await expect(page.getByRole("progressbar")).toBeVisible();
  const place = await field(page, "Your name").boundingBox();
  await page.keyboard.type("A!");
  await page.keyboard.press("ArrowLeft");
  release();
  await page.keyboard.type("nnabelle-Christabel Featherstonehaugh", { delay: 25 });
  await hasLoaded(page);
  await expect(field(page, "Your name")).toBeFocused();
  await expect(field(page, "Your name")).toHaveValue("Annabelle-Christabel Featherstonehaugh!");
  expect(await field(page, "Your name").boundingBox()).toEqual(place);
});

for (const [typed, outcome] of [["Ann", "Your guess"], ["", "Your name"]]) {
  test(`Enter on "${typed}" before the game has loaded leads to "${outcome}"`, async ({ page, site }) => {
    const release = holdWasm(site);
    await page.goto(`./${fixture("links-1")[0].address}`);
    await expect(page.getByText("A friend has sent you a game!")).toBeVisible();
    await page.keyboard.type(`${typed}\n`);
    await expect(page.getByText("opens as soon as it has loaded")).toBeVisible();
    release();
    await hasLoaded(page);
    await expect(field(page, outcome)).toBeFocused();
    await expect(page.locator("#app")).toContainText(typed ? "Challenge" : /A friend challenges you!Guess Numbers.*Please type a name/);
  });
}

test.describe("in Taiwan", () => {
  test.use({ locale: "zh-TW" });

  test("the plain form is in Traditional Chinese, and a word being composed is not cut short", async ({ page, context, site }) => {
    const [release, browser] = [holdWasm(site), await context.newCDPSession(page)];
    await page.goto("./");
    await expect(button(page, "開始玩")).toBeVisible();
    await browser.send("Input.imeSetComposition", { text: "ㄒㄧㄠ", selectionStart: 3, selectionEnd: 3 });
    release();
    await page.waitForTimeout(1500);
    expect(site.requests.filter((name) => name.includes("languages/")).at(0)).toContain("zh-Hant.json");
    await browser.send("Input.insertText", { text: "小明" });
    await hasLoaded(page);
    await page.keyboard.press("Enter");
    await expect(link(page, "設定")).toBeVisible();
    expect(await stored(page, "player")).toMatchObject([{ value: "小明" }]);
  });
});

test("a returning player is not asked their name while the game loads", async ({ page, site }) => {
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await enter(page);
  const release = holdWasm(site);
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(field(page, "Your name")).toBeHidden();
  release();
  await expect(button(page, "Exit")).toBeVisible();
});

test("no file waits for another, and the wasm is downloaded once, the offline cache included", async ({ page, site }) => {
  // Only a release build has parts.
  const hasParts = readdirSync(site.folder, { recursive: true }).some((path) => path.endsWith("parts.js"));
  const FIRST = ["bullpen.js", "bullpen_bg.wasm", "en.json", ...(hasParts ? ["parts.js"] : []), "styles.css"];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  site.before = (name) => name.startsWith("build-") && released;
  await page.goto("./", { waitUntil: "commit" });
  await expect(field(page, "Your name")).toBeFocused();
  const requested = () => site.requests.filter((name) => name.startsWith("build-")).map((name) => name.split("/").at(-1)).sort();
  await expect.poll(requested).toEqual(FIRST);
  release();
  await giveName(page, "Ann");
  await cached(page);
  expect(requested().filter((name) => FIRST.includes(name))).toEqual(FIRST);
});

test("chat apps find a title, a description and a picture", async ({ page }) => {
  const html = await (await page.request.get("./")).text();
  const content = (property) => html.match(new RegExp(`property="og:${property}" content="(.+?)"`))[1];
  expect([content("title"), content("description")]).toEqual([expect.stringContaining("Bullpen"), expect.stringContaining("1A2B")]);
  const png = await (await page.request.get(content("image"))).body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
});

test("each card has Play, and the name that its game is known by", async ({ page }) => {
  await enter(page);
  for (const [title, known] of [["Guess Numbers", "Bulls and Cows, or 1A2B"], ["Eggs and Bones", "Minesweeper"], ["Falling Blocks", "stacker"], ["Tanks", "battle"]]) {
    const card = page.getByRole("region", { name: title });
    await expect(card).toContainText(known);
    await expect(link(card, "Play")).toBeVisible();
  }
  await expect(link(page, "Play").first()).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".menu")).not.toContainText(/Best|running|solved/);
});

test("the answers of a first game are explained", async ({ page }) => {
  const tip = page.locator(".tip");
  await enter(page, "#/numbers?secret=1358");
  await guess(page, "1593");
  await expect(tip).toHaveText("1A: 1 in the right place.2B: 2 in the secret, but elsewhere.");
  await visit(page, "#/numbers");
  await winNumbers(page);
  await visit(page, "#/numbers?secret=2468");
  await guess(page, "1234");
  await expect(page.getByText("7 tries left")).toBeVisible();
  await expect(tip).toBeHidden();
});

test("the other games show their goal and controls until the first move", async ({ page }) => {
  await enter(page, "#/eggs");
  await expect(page.getByText("right-click to flag")).toBeVisible();
  const place = await page.getByRole("grid").boundingBox();
  await page.getByRole("gridcell").first().click();
  await expect(page.getByText("Crack every egg")).toBeHidden();
  expect(await page.getByRole("grid").boundingBox()).toEqual(place);
  for (const [game, tip] of [["blocks", /Fill whole rows.*Space drops/], ["tanks", /Destroy all the enemies.*Space fires/]]) {
    await visit(page, `#/${game}`);
    await expect(page.locator(".tip")).toHaveText(tip);
    await expect(page.getByRole("dialog")).toBeHidden();
    for (const name of ["Start", "Pause"]) await button(page, name).click();
    await expect(page.locator(".tip")).toBeHidden();
  }
});

test("Just play makes an ordinary player, before the game has loaded or after", async ({ page, site }) => {
  const release = holdWasm(site);
  await page.goto("./#/numbers");
  await button(page, "Just play").click();
  release();
  await expect(field(page, "Your guess")).toBeFocused();
  await visit(page, "#/settings");
  await button(page, "Add a player").click();
  await button(page, "Just play").click();
  await expect(button(page, "Exit")).toBeVisible();
  const names = (await stored(page, "player")).map(({ value }) => value);
  expect(names).toEqual([expect.stringMatching(/^\w+ \w+$/), expect.stringMatching(/^\w+ \w+$/)]);
  expect(names[0]).not.toBe(names[1]);
});

test("a link's invitation names its sender, game and result, and the form stays put under it", async ({ page, browser, site }) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00Z");
  await enter(page, "#/numbers?daily", "Mia");
  await winNumbers(page);
  await button(page, "Share").click();
  const [address, friend] = [await sharedLink(page), await elsewhere(browser, site, { viewport: { width: 320, height: 568 } })];
  const release = holdWasm(site);
  await friend.goto(address);
  const place = await field(friend, "Your name").boundingBox();
  release();
  await expect(friend.locator("#app .invitation")).toHaveText("Mia challenges you!Guess Numbers · Daily, 25 December 2026To beat: Won in 1");
  expect(await field(friend, "Your name").boundingBox()).toEqual(place);
});
