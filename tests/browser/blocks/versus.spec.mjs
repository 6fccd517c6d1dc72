import { plugInGamepads, running, start, touchTogether } from "../realtime.mjs";
import { button, download, elsewhere, enter, expect, expectToFit, field, figure, link, more, moreModes, stored, test, upload, visit } from "../support.mjs";

const rivalsPieces = async (page) => Number(await figure(page, "Rival's pieces").textContent());

async function hammer(page, key) {
  await expect(async () => {
    for (let drop = 0; drop < 14; drop++) await page.keyboard.press(key);
    await expect(button(page, "Share")).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [100] });
}

test("a match against the bull resumes, joins the tally and travels as a replay", async ({ page, browser, site }) => {
  await enter(page, "#/blocks");
  const alone = await page.locator("canvas").boundingBox();
  await visit(page, "#/");
  await link(page, "Versus").click();
  await page.getByRole("button", { name: "Choose your rival" }).click();
  await button(page, "Level 7 · Champion").click();
  await button(page, "Start").click();
  await expectToFit(page);
  expect(await page.locator("canvas").first().boundingBox()).toEqual(alone);
  await expect(figure(page, "Rival's lines")).not.toHaveText("0");
  await button(page, "Pause").click();
  const placed = await rivalsPieces(page);
  await page.reload();
  expect(await rivalsPieces(page)).toBe(placed);
  await button(page, "Resume").click();
  await expect.poll(() => rivalsPieces(page)).toBeGreaterThan(placed);
  await hammer(page, "Space");
  await expect(page.getByText("So far 0 wins, 0 draws, 1 loss.")).toBeVisible();
  await more(page);
  const file = await download(page, "Save replay");
  await button(page, "Share").click();
  const address = await field(page, "A link to watch this game").inputValue();

  const friend = await elsewhere(browser, site);
  await enter(friend, new URL(address).hash, "Bo");
  await expect(friend.getByText("Played by Ann: Lost 0–2")).toBeVisible();
  await visit(friend, "#/blocks");
  await moreModes(friend);
  await upload(friend, "Open a replay file", file);
  await friend.getByRole("slider").press("End");
  await expect(friend.getByRole("img", { name: "2 rounds won" })).toBeVisible();
});

test("a bull that cannot be loaded pauses the match and says why", async ({ page, site }) => {
  site.unavailable = "coach_bg.wasm";
  await enter(page, "#/blocks?versus&mode=bull-7");
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("The bull could not be loaded");
  site.unavailable = null;
  await button(page, "Resume").click();
  await expect(figure(page, "Rival's pieces")).not.toHaveText("0");
});

test("while the bull is slow to load, the player's well goes on", async ({ page, site }) => {
  let resolve;
  const promise = new Promise((loaded) => (resolve = loaded));
  site.before = (name) => name.endsWith("coach_bg.wasm") && promise;
  await start(page, "#/blocks?versus&mode=bull-7");
  await expect(page.getByText("Round 1")).toBeHidden();
  for (let drop = 0; drop < 20; drop++) await page.keyboard.press("Space");
  await expect(page.getByText("The bull wins the round!")).toBeVisible();
  resolve();
  await expect(figure(page, "Rival's pieces")).not.toHaveText("0");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  for (const viewport of [{ width: 360, height: 640 }, { width: 1024, height: 768 }]) {
    test(`two players press their own buttons at once, ${viewport.width} wide`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await start(page, "#/blocks?versus&mode=friend");
      await expectToFit(page);
      await expect(page.getByText("Round 1")).toBeHidden();
      const [first, second] = [1, 2].map((player) => button(page, `Player ${player}: Hard drop`));
      await touchTogether(page, [first], [second]);
      await touchTogether(page, [second]);
      await expect(figure(page, "Rival's pieces")).toHaveText("2");
      await expect(figure(page, "Pieces")).toHaveText("1");
    });
  }
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 720 } });

  test("two players sit side by side, with keys and gamepads, and both get the result", async ({ page }) => {
    const press = await plugInGamepads(page, 2);
    await enter(page, "#/blocks?versus&mode=friend");
    await button(page, "Choose player 2").click();
    await field(page, "Their name").fill("Bo");
    await page.keyboard.press("Enter");
    await button(page, "Start").click();
    await running(page);
    const [left, right] = await Promise.all([0, 1].map((well) => page.locator("canvas").nth(well).boundingBox()));
    expect(right).toEqual({ ...left, x: left.x + left.width });
    await expect(page.getByText("Round 1")).toBeHidden();
    await press(0, 0, true);
    await press(1, 3, true);
    await expect(figure(page, "Rival's pieces")).toHaveText("1");
    await hammer(page, "f");
    await expect(page.getByRole("heading", { name: "Bo wins 2–0!" })).toBeVisible();
    expect((await stored(page, "result")).map((result) => Boolean(result.won)).sort()).toEqual([false, true]);
  });
});
