import { inputsOf, ownFrames, pausedGame, picture, plugInGamepads, presses, running, start, touchTogether } from "../realtime.mjs";
import { asUnicode } from "../samples.mjs";
import { button, coach, download, elsewhere, enter, expect, expectToFit, field, figure, modes, more, moreModes, options, stored, test, upload, visit } from "../support.mjs";

async function topOut(page) {
  for (let drop = 0; drop < 40; drop++) await page.keyboard.press("Space");
  await expect(page.getByText("Game over")).toBeVisible();
}

test("hammered drops leave the result up, and its replay travels as a link and a file", async ({ page, browser, site }) => {
  await start(page, "#/blocks");
  await expectToFit(page);
  await topOut(page);
  const score = await figure(page, "Score").textContent();
  expect(await stored(page, "result")).toMatchObject([{ score: Number(score) }]);
  await more(page);
  const file = await download(page, "Save replay");
  await button(page, "Share").click();
  const address = await field(page, "A link to watch this game").inputValue();

  const friend = await elsewhere(browser, site);
  await enter(friend, new URL(address).hash);
  await friend.getByRole("slider").press("End");
  await expect(figure(friend, "Score")).toHaveText(score);
  await friend.getByRole("slider").press("Home");
  await expect(figure(friend, "Score")).toHaveText("0");
  await button(friend, "Speed 1×").click();
  await button(friend, "Play").click();
  await expect(figure(friend, "Score")).toHaveText(score);
  await visit(friend, "#/blocks");
  await moreModes(friend);
  for (const [content, cause] of [[file.subarray(0, -9), "damaged"], [Buffer.alloc(2_000_000), "too long"]]) {
    await upload(friend, "Open a replay file", content);
    await expect(friend.getByRole("alert")).toContainText(cause);
  }
  await upload(friend, "Open a replay file", asUnicode(`${file}\r\n`));
  await expect(figure(friend, "Score")).toHaveText(score);
  expect(await stored(friend, "result")).toEqual([]);

  await visit(page, "#/");
  await button(page, "Exit").click();
  await expect(page.getByText(`Ann, you played 1 game of Falling Blocks: best score ${score}.`)).toBeVisible();
});

test("the game keeps time at any display rate, and asks for no frames at rest", async ({ page }) => {
  const frames = await ownFrames(page);
  await start(page, "#/blocks");
  for (const [hertz, time] of [[30, "0:02"], [120, "0:04"], [144, "0:06"]]) {
    await frames(hertz * 2.1, hertz);
    await expect(figure(page, "Time")).toHaveText(time);
  }
  await page.keyboard.press("Escape");
  await expect(button(page, "Resume")).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.waiting.size)).toBe(0);
});

test("keys show in the next frame and keep their order; system repeats and focused buttons are ignored", async ({ page }) => {
  const frames = await ownFrames(page);
  await start(page, "#/blocks");
  await frames(1);
  const before = await picture(page);
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("ArrowLeft");
  await frames(1);
  expect(await picture(page)).not.toBe(before);
  await button(page, "Pause").focus();
  for (const key of ["Space", "ArrowRight", "x", "z", "c"]) await page.keyboard.press(key);
  await expect(button(page, "Pause")).toBeVisible();
  expect(presses(await pausedGame(page, "blocks"))).toEqual(["+0", "+3", "+1", "+4", "+5", "+6"]);
});

test("losing focus releases the keys, and a reload resumes paused at the same position", async ({ page }) => {
  const frames = await ownFrames(page);
  await start(page, "#/blocks");
  await page.keyboard.press("Space");
  await page.keyboard.down("ArrowLeft");
  await frames(70);
  await pausedGame(page, "blocks");
  await page.keyboard.press("p");
  await running(page);
  await frames(5);
  expect(inputsOf(await pausedGame(page, "blocks")).findLast((input) => input.endsWith("0"))).toBe("-0");
  const paused = await picture(page);
  await button(page, "Resume").click();
  await page.reload();
  await expect(button(page, "Resume")).toBeVisible();
  await expect.poll(() => picture(page)).toBe(paused);
});

test("keys are rebound, and handling and mute are settings", async ({ page }) => {
  await page.addInitScript(() => (OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (window.sounded = true)));
  await enter(page, "#/blocks");
  await button(page, "Controls").click();
  await page.getByRole("button", { name: "Hard drop" }).last().click();
  await expect(page.getByText("Press a key…")).toBeVisible();
  await page.keyboard.press("w");
  await page.getByRole("slider", { name: "Repeat rate" }).fill("0");
  await button(page, "Muted").click();
  await page.reload();
  await button(page, "Start").click();
  await running(page);
  for (const key of ["Space", "w"]) await page.keyboard.press(key);
  await expect(figure(page, "Score")).not.toHaveText("0");
  expect(presses(await pausedGame(page, "blocks"))).toEqual(["+3"]);
  expect(await page.evaluate(() => window.sounded)).toBeUndefined();
  await button(page, "Controls").click();
  await expect(page.getByText("Repeat rate (ARR): 0 ms")).toBeVisible();
  await button(page, "On").click();
  await button(page, "Close").click();
  await button(page, "Resume").click();
  await running(page);
  await page.keyboard.press("w");
  await page.waitForFunction(() => window.sounded);
});

test("a gamepad starts, plays and pauses", async ({ page }) => {
  const press = await plugInGamepads(page, 1);
  await enter(page, "#/blocks");
  await expect(button(page, "Start")).toBeVisible();
  await press(0, 9, true);
  await expect(button(page, "Pause")).toBeVisible();
  await press(0, 9, false);
  await press(0, 12, true);
  await expect(figure(page, "Score")).not.toHaveText("0");
  await press(0, 9, true);
  await expect(button(page, "Resume")).toBeVisible();
});

test("a pad of another layout steers by its hat in the trial well, and an axis can be bound", async ({ page }) => {
  await plugInGamepads(page, 1);
  await page.addInitScript(() => Object.assign(window.pads[0], { mapping: "", axes: [0, 0, -1, 0, 0, 0, 0, 0, 0, 9 / 7] }));
  const push = (axis, value) => page.evaluate(([axis, value]) => void (window.pads[0].axes[axis] = value), [axis, value]);
  await enter(page, "#/blocks?mode=drill");
  await expect(page.getByRole("button", { name: "Finesse drill: Ways to play" })).toBeVisible();
  await button(page, "Controls").click();
  await push(9, 5 / 7);
  await expect(page.locator(".trial rect[x='0']").first()).toBeVisible();
  await push(9, 9 / 7);
  const drop = page.getByRole("dialog").getByRole("button", { name: /^Hard drop/ });
  await drop.click();
  await expect(drop).toHaveAttribute("aria-pressed", "true");
  await push(2, 1);
  await expect(drop).toContainText("Axis 2+");
  await push(2, -1);
  await page.reload();
  await button(page, "Start").click();
  await expect(button(page, "Pause")).toBeVisible();
  await push(2, 1);
  await expect(figure(page, "Score")).not.toHaveText("0");
});

test("modes are chosen and remembered, and practice has hints and undo", async ({ page }) => {
  await enter(page, "#/blocks");
  await modes(page);
  await options(page);
  await page.getByRole("combobox", { name: "Starting level" }).selectOption("7");
  await button(page, "Marathon from level 7").click();
  await page.reload();
  await expect(figure(page, "Level")).toHaveText("7");
  await modes(page);
  await button(page, "Two-minute score attack").click();
  await expect(figure(page, "Time")).toHaveText("2:00");
  await modes(page);
  await button(page, "Practice").click();
  await expect(figure(page, "Time")).toHaveText("0:00");
  await button(page, "Start").click();
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("white outline");
  await page.keyboard.press("Space");
  await expect(coach(page)).toBeHidden();
  await button(page, "Undo").press("Enter");
  await expect(figure(page, "Score")).toHaveText("0");
  await topOut(page);
  expect(await stored(page, "result")).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, deviceScaleFactor: 2.625 });

  test("two fingers work two controls, on a canvas of the display's own pixels", async ({ page }) => {
    await start(page, "#/blocks");
    await touchTogether(page, [button(page, "Left")], [button(page, "Turn right")]);
    expect(inputsOf(await pausedGame(page, "blocks")).slice(-4, -2)).toEqual(["+0", "+4"]);
    expect(await page.locator("canvas").evaluate((canvas) => canvas.width - Math.round(canvas.clientWidth * devicePixelRatio))).toBe(0);
  });
});

test("a well that stands still is painted anew when the window changes", async ({ page }) => {
  await ownFrames(page);
  await start(page, "#/blocks");
  const canvas = page.locator("canvas");
  const pixels = () => canvas.evaluate((canvas) => (window.showFrames(1, 1e6), canvas.width));
  const before = await pixels();
  await page.setViewportSize({ width: 768, height: 1024 });
  await expect.poll(pixels).toBeGreaterThan(before);
});
