// What surrounds every board: its help, its size, the focus, and the browser's own aids.

import { badBoard, badControls, badText } from "../layout.mjs";
import { centreOf, running, start } from "../realtime.mjs";
import { fixture } from "../samples.mjs";
import { button, coach, enter, expect, field, guess, guesses, link, openGame, setFontSize, stored, test, upload, visit } from "../support.mjs";

const MODES = ["numbers", "numbers?mode=6x10r-20s", "numbers?duel", "numbers?puzzle=1", "numbers?think", "eggs", "blocks", "tanks", "tanks?mode=easy-2", "tanks?edit"];

for (const [device, hasTouch, flagging] of [["a phone", true, "hold to flag"], ["a desk", false, "right-click to flag"]]) {
  test.describe(`at ${device}`, () => {
    test.use({ hasTouch });

    test("each help has pictures and at most 70 words, for the device in hand", async ({ page }) => {
      await enter(page);
      for (const mode of MODES) {
        await visit(page, `#/${mode}`);
        await button(page, "How to play").click();
        await page.locator(".help svg").first().waitFor();
        const text = await page.getByRole("dialog").innerText();
        expect(text.split(/\s+/).length, mode).toBeLessThanOrEqual(70);
        if (mode === "eggs") expect(text.match(/\S+ to flag/g)).toEqual([flagging]);
      }
    });
  });
}

test("on a large screen the boards are large, and the review stands beside its board", async ({ page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await enter(page, "#/tanks?mode=easy-2");
  expect((await page.locator("canvas").boundingBox()).height).toBeGreaterThan(800);
  await visit(page, "#/numbers?secret=1358");
  await guess(page, "1426", "1358");
  await button(page, "Review").click();
  const [board, review] = await Promise.all(["Guesses", "Review"].map((name) => page.getByRole("list", { name }).boundingBox()));
  expect(board.width).toBeGreaterThan(700);
  expect(review.x).toBeGreaterThan(board.x + board.width);
});

test("a hint leaves the rows as they are", async ({ page }) => {
  await enter(page, "#/numbers?secret=1358");
  await guess(page, "1426");
  const places = () => Promise.all([page.locator(".board"), guesses(page)].map((part) => part.boundingBox()));
  const before = await places();
  await button(page, "Hint").dblclick();
  await expect(coach(page)).toContainText("Best guess");
  expect(await places()).toEqual(before);
});

test("with a large font every game can still be played", async ({ page }) => {
  await enter(page);
  for (const size of [24, 32]) {
    await setFontSize(page, size);
    for (const game of ["blocks?mode=sprint", "tanks"]) {
      await visit(page, `#/${game}`);
      await page.getByRole("button", { name: /^(Start|Resume)$/ }).click();
      await running(page);
      await page.keyboard.press("ArrowLeft");
      expect([...(await badBoard(page)), ...(await badText(page)), ...(await badControls(page))]).toEqual([]);
      expect((await page.locator("canvas").boundingBox()).width).toBeGreaterThan(300);
    }
  }
});

test("forced colours keep the shapes and the swatches", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await enter(page);
  for (const [address, keys] of [["numbers?mode=4x6r-10", ".digit"], ["tanks?edit", ".brushes button"]]) {
    await visit(page, `#/${address}`);
    const colours = await page.locator(keys).evaluateAll((keys) => keys.map((key) => getComputedStyle(key, "::before").backgroundColor));
    expect(new Set(colours).size).toBe(6);
  }
});

test("a translated page goes on changing", async ({ page }) => {
  await enter(page, "#/numbers?secret=1358");
  // As Chrome does it: each text gives way to a <font>, and so does each that comes later.
  await page.evaluate(() => {
    function translate() {
      const [walker, texts] = [document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT), []];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter((text) => text.data.trim() && !text.parentElement.closest("font, textarea"))) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
      }
    }
    setInterval(translate, 20);
  });
  const speech = page.locator(".speech");
  await expect(speech).toHaveText("GUESS 4 DIFFERENT DIGITS.");
  await guess(page, "1426");
  await expect(speech).toHaveText(/^1A: 1 IN THE RIGHT PLACE.0B: 0 IN/);
  await guess(page, "1593");
  await expect(speech).toHaveText(/^1A: 1 IN THE RIGHT PLACE.2B: 2 IN/);
  await guess(page, "1358");
  await expect(page.locator("#result")).toHaveText("SOLVED IN 3. YOU'RE GREAT!");
  await expect(page.locator("[translate=no], .notranslate")).toHaveCount(0);
});

test("the focus stays where it was after a game is dropped, and after an export, an import and a deletion", async ({ page }) => {
  const byKeyboard = async (...names) => {
    for (const name of names) await page.getByRole("button", { name }).first().press("Enter");
  };
  await enter(page, "#/numbers?secret=1358");
  await guess(page, "1426");
  await visit(page, "#/");
  await byKeyboard("Unfinished games", /^Drop/, "Yes, drop it");
  await expect(page.locator("dialog:focus-within")).toContainText("No game is waiting.");
  await page.keyboard.press("0");
  await expect(page.getByRole("dialog")).toBeVisible();

  await visit(page, "#/settings");
  await byKeyboard(/^Export$/);
  await expect(page.getByText("The file is bullpen")).toBeVisible();
  await expect(button(page, "Export")).toBeFocused();
  await page.getByLabel("Import").focus();
  await upload(page, "Import", JSON.stringify(fixture("export-1")));
  await expect(page.getByText("Added")).toBeVisible();
  await expect(page.getByLabel("Import")).toBeFocused();
  await byKeyboard("Delete old replays", "Yes, delete");
  await expect(page.getByText(/^Deleted/)).toBeVisible();
  await expect(button(page, "Delete old replays")).toBeFocused();
  await byKeyboard(/^Delete .*小明/, "Yes, delete");
  await expect(page.locator(".rows:focus")).toBeVisible();
});

test("the volume sets how loud the sounds are", async ({ page }) => {
  await page.addInitScript(() => {
    const { createGain } = AudioContext.prototype;
    AudioContext.prototype.createGain = function () {
      const node = createGain.call(this);
      node.gain.setValueAtTime = (loudness) => ((window.loudness = loudness), node.gain);
      return node;
    };
  });
  await enter(page);
  const heard = [];
  for (const tenths of ["10", "5"]) {
    await visit(page, "#/settings");
    await page.getByRole("slider", { name: "Volume" }).fill(tenths);
    await visit(page, "#/numbers");
    await page.reload();
    await field(page, "Your guess").press("1");
    heard.push(await page.evaluate(() => window.loudness));
  }
  expect(heard[0] / heard[1]).toBeCloseTo(4);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("the second half of a double tap on Continue cracks nothing", async ({ page }) => {
    await enter(page, "#/eggs?mode=20x20x200r");
    await page.locator("#egg-0").tap();
    await page.locator("#egg-0.open").waitFor();
    await visit(page, "#/");
    await link(page, "Continue").evaluate((link) => link.scrollIntoView({ block: "center" }));
    const [browser, { x, y }] = [await page.context().newCDPSession(page), await centreOf(link(page, "Continue"))];
    const { moves } = await openGame(page, "eggs");
    // With times of their own, so that a slow machine cannot pull the two apart.
    const began = Date.now() / 1000;
    const tap = async (seconds) => {
      await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp: began + seconds });
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: began + seconds + 0.05 });
    };
    await tap(0);
    await page.locator("#egg-0.open").waitFor();
    await tap(0.25);
    expect(await openGame(page, "eggs")).toMatchObject({ moves });
    await tap(2);
    await expect.poll(async () => [...(await stored(page, "open")), ...(await stored(page, "result"))].map((game) => game.moves)).not.toContain(moves);
  });

  test("Pause answers a tap straight after a flick", async ({ page }) => {
    await start(page, "#/blocks");
    const browser = await page.context().newCDPSession(page);
    const [well, pause] = [await centreOf(page.locator("canvas")), await centreOf(button(page, "Pause"))];
    const began = Date.now() / 1000;
    const send = (type, millis, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: began + millis / 1000 });
    await send("touchStart", 0, well);
    for (const step of [1, 2, 3, 4]) await send("touchMove", 12 * step, { x: well.x, y: well.y + 35 * step });
    await send("touchEnd", 50);
    await send("touchStart", 200, pause);
    await send("touchEnd", 250);
    await expect(button(page, "Resume")).toBeVisible();
  });
});
