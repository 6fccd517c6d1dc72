// Falling Blocks as a sprinter uses it.

import { centreOf, ownFrames, pausedGame, picture, presses, running, start } from "../realtime.mjs";
import { button, changeScreen, coach, enter, expect, field, figure, more, moreModes, openGame, stored, test, visit } from "../support.mjs";

/** Four rows that lack only their last cell, and an I to come. */
const READY_FOR_FOUR = "v115@9gI8AeI8AeI8AeI8KeAgWUAFLDmClcJSAVDEHBEooRBJoAVB";

async function startMode(page, name) {
  await enter(page, "#/blocks");
  await moreModes(page);
  await button(page, name).click();
  await button(page, "Start").click();
  await running(page);
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function topOut(page) {
  await press(page, ...Array(40).fill("Space"));
  await expect(page.getByText("Game over")).toBeVisible();
}

test("a sprint counts down off the clock, and shows a sprinter's figures", async ({ page }) => {
  const frames = await ownFrames(page);
  await startMode(page, "20-line sprint");
  await frames(60);
  await expect(figure(page, "Time")).toHaveText("0:00.00");
  await expect(figure(page, "Lines left")).toHaveText("20");
  await frames(60);
  await press(page, "a", "Space");
  await frames(1);
  await expect(figure(page, "Time")).toHaveText(/^0:00\.[45]\d$/);
  await expect(figure(page, "Keys a piece")).toHaveText("2.00");
  await expect(figure(page, "Pieces a second")).toHaveText(/^[12]\.\d\d$/);
  expect(presses(await pausedGame(page, "blocks"))).toEqual(["+9", "+3"]);
});

test("R restarts when it is held, at once from the result, and only after a question in a daily", async ({ page }) => {
  const frames = await ownFrames(page);
  const holdRestart = async () => {
    await page.keyboard.down("r");
    await frames(40);
    await page.keyboard.up("r");
  };
  await start(page, "#/blocks");
  await press(page, "Space", "r");
  await frames(40);
  await expect(figure(page, "Score")).not.toHaveText("0");
  await holdRestart();
  await expect(figure(page, "Score")).toHaveText("0");
  await topOut(page);
  await press(page, "r");
  await expect(button(page, "Pause")).toBeVisible();
  expect(await stored(page, "result")).toHaveLength(2);

  await visit(page, "#/blocks?daily");
  await button(page, "Start").click();
  await running(page);
  await press(page, "Space");
  await holdRestart();
  await changeScreen(page, () => button(page, "Yes, start anew").click());
  await visit(page, "#/blocks?daily");
  await expect(page.getByText("Game over")).toBeVisible();
  await press(page, "r");
  await expect(page).toHaveURL(/practice=/);
});

test("a review shows the keys pressed beside the shortest way, and play goes on from there as practice", async ({ page }) => {
  const frames = await ownFrames(page);
  await start(page, "#/blocks");
  await press(page, "ArrowLeft", "ArrowRight", "Space");
  await frames(5);
  await topOut(page);
  await button(page, "Review").click();
  await expect(coach(page).getByRole("list", { name: "Pressed" }).getByRole("listitem")).toHaveText([/Left/, /Right/, /Hard drop/]);
  await expect(coach(page).getByRole("list", { name: "Shortest" }).getByRole("listitem")).toHaveText([/Hard drop/]);
  await button(page, "Play from here").click();
  await expect(page).toHaveURL(/practice=/);
  await expect(figure(page, "Score")).toHaveText("0");
  expect(await stored(page, "result")).toHaveLength(1);
});

test("the drill brings a piece back until it is placed cleanly", async ({ page }) => {
  const frames = await ownFrames(page);
  await startMode(page, "Finesse drill");
  await press(page, "ArrowLeft", "ArrowRight", "Space");
  await frames(1);
  await expect(coach(page)).toContainText("2 wasted presses");
  await expect(figure(page, "Score")).toHaveText("0");
  await press(page, "Space");
  await frames(1);
  await expect(coach(page)).toBeHidden();
});

test("a fumen is practised without gravity and copied, and a bad one gets its cause", async ({ page }) => {
  const frames = await ownFrames(page);
  const practise = async (code) => {
    await field(page, "Position (fumen)").fill(code);
    await button(page, "Practise it").click();
  };
  await enter(page, "#/blocks");
  await moreModes(page);
  await practise(READY_FOR_FOUR.slice(0, 12));
  await expect(page.getByRole("alert")).toContainText("cut short");
  await practise(` https://fumen.example/?${READY_FOR_FOUR}\n`);
  await page.getByRole("checkbox", { name: "Gravity" }).uncheck();
  const [well, cover] = [await page.locator("canvas").boundingBox(), await page.locator(".cover").boundingBox()];
  expect(well.y + well.height).toBeLessThanOrEqual(cover.y);
  await more(page);
  await button(page, "Copy fumen").click();
  await expect(field(page, "Position (fumen)")).toHaveValue(/^v115@9gI8AeI8AeI8AeI8Ke/);
  await button(page, "Close").click();
  await button(page, "Start").click();
  await running(page);
  await frames(1);
  expect(await page.locator("canvas").boundingBox()).toEqual(well);
  const atFirst = await picture(page);
  await frames(200);
  expect(await picture(page)).toBe(atFirst);
  await press(page, "x", ...Array(5).fill("ArrowRight"), "Space");
  await frames(30);
  await expect(figure(page, "Lines")).toHaveText("4");
});

test("undo takes back the piece that topped out", async ({ page }) => {
  await startMode(page, "Practice");
  await topOut(page);
  await button(page, "Undo").click();
  await expect(button(page, "Pause")).toBeVisible();
});

test("handling is tried in a small well, and belongs to its player", async ({ page }) => {
  await enter(page, "#/blocks");
  await button(page, "Controls").click();
  await page.getByRole("slider", { name: "DAS" }).fill("50");
  await page.getByRole("slider", { name: "ARR" }).fill("0");
  const well = page.getByRole("application", { name: "A well to try the handling in" });
  await well.focus();
  await page.keyboard.down("ArrowLeft");
  await expect(well.locator("rect[x='0']").first()).toBeAttached();
  await page.keyboard.up("ArrowLeft");
  expect((await openGame(page, "blocks")).moves).toBeUndefined();
  await button(page, "Close").click();
  await visit(page, "#/");
  for (const name of ["Exit", "Done"]) await button(page, name).click();
  await enter(page, "#/blocks", "Bo");
  await button(page, "Controls").click();
  await expect(page.getByRole("slider", { name: "DAS" })).not.toHaveValue("50");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("a finger drags to move, taps to turn and flicks to drop, and a slow pull drops nothing", async ({ page, context }) => {
    await start(page, "#/blocks");
    const [browser, canvas] = [await context.newCDPSession(page), page.locator("canvas")];
    const [{ x, y }, cell] = [await centreOf(canvas), (await canvas.boundingBox()).height / 21];
    let timestamp = Date.now() / 1000;
    const touch = (type, seconds, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (timestamp += seconds) });
    const stroke = async (right, down, seconds) => {
      await touch("touchStart", 0.5, { x, y });
      for (let step = 1; step <= 5 && (right || down); step++) await touch("touchMove", seconds / 5, { x: x + (right * cell * step) / 5, y: y + (down * cell * step) / 5 });
      await touch("touchEnd", 0.01);
    };
    await stroke(-2.4, 0, 0.3);
    await stroke(0, 0, 0);
    await stroke(0, 3, 1);
    const moves = presses(await pausedGame(page, "blocks"));
    expect([moves.slice(0, 3), moves.includes("+3")]).toEqual([["+0", "+11", "+4"], false]);
    await button(page, "Resume").click();
    await running(page);
    await stroke(0.3, 5, 0.08);
    expect(presses(await pausedGame(page, "blocks")).slice(moves.length).filter((input) => input !== "+2")).toEqual(["+3"]);
  });
});
