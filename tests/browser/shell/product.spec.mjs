// What spans the games: navigation and the released formats.

import { running } from "../realtime.mjs";
import { fixture, plant } from "../samples.mjs";
import { button, changeScreen, coach, enter, expect, figure, giveName, giveUp, guess, guesses, link, modes, moreModes, openDaily, openGame, stored, test, visit } from "../support.mjs";

const heading = (page) => page.getByRole("heading", { level: 1 });
const GAMES = { numbers: "Guess Numbers", eggs: "Eggs and Bones", blocks: "Falling Blocks", tanks: "Tanks" };

test("back and forward retrace the screens, close dialogs and pause play", async ({ page }) => {
  await enter(page);
  await page.keyboard.press("3");
  await button(page, "Start").click();
  await running(page);
  await page.keyboard.press("Space");
  await changeScreen(page, () => openDaily(page));
  await button(page, "How to play").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button(page, "Resume")).toBeVisible();
  await page.goBack();
  await expect(page).toHaveTitle("Bullpen");
  await page.goForward();
  await expect(page).toHaveTitle("Falling Blocks · Bullpen");
  await expect(figure(page, "Score")).not.toHaveText("0");
  await visit(page, "#/nowhere");
  await expect(button(page, "Exit")).toBeVisible();
});

test("one menu, scoreboard and summary cover all four games", async ({ page }) => {
  await page.goto("./");
  await plant(page, fixture("export-1"));
  await page.reload();
  await giveName(page, "ann");
  for (const [index, [game, title]] of Object.entries(GAMES).entries()) {
    const card = page.getByRole("region", { name: title });
    await expect(link(page, `${title}: Daily`)).toBeVisible();
    await link(card, "Continue").click();
    await expect(heading(page)).toHaveText(title);
    if (game === "numbers") {
      await expect(guesses(page)).toHaveCount(3);
      await giveUp(page);
    } else {
      await button(page, "New game").click();
      if (game !== "eggs") await button(page, "Yes, start anew").click();
    }
    await expect.poll(() => stored(page, "result")).toHaveLength(12 + index);
    await link(page, "Back to the menu").click();
  }
  await expect(button(page, "Exit")).toBeVisible();
  await page.keyboard.press("5");
  for (const [title, played] of [["Guess Numbers", "3"], ["Eggs and Bones", "2"], ["Falling Blocks", "2"], ["Tanks", "2"]]) {
    await button(page, title).click();
    await expect(page.getByRole("row").filter({ hasText: "Ann" }).getByRole("cell").first()).toHaveText(played);
  }
  await page.getByRole("list", { name: "History" }).getByRole("link").first().click();
  await expect(heading(page)).toHaveText("Tanks");
  await page.goBack();
  await expect(button(page, "Tanks")).toHaveAttribute("aria-pressed", "true");
  await page.goBack();
  await button(page, "Exit").click();
  for (const title of Object.values(GAMES)) await expect(page.getByText(`Ann, you played 1 game of ${title}`)).toBeVisible();
});

test("a mode chosen from a daily starts, and the game that was under way waits behind it", async ({ page }) => {
  await enter(page, "#/numbers");
  await guess(page, (await openGame(page, "numbers")).start === "0123" ? "4567" : "0123");
  await changeScreen(page, () => openDaily(page));
  await moreModes(page);
  await page.getByRole("textbox", { name: "Places" }).fill("6");
  await button(page, "Play custom").click();
  await expect(page.getByText("Guess 6 different digits.")).toBeVisible();
  await giveUp(page);
  await page.reload();
  await expect(guesses(page)).toHaveCount(1);
  expect(await stored(page, "result")).toMatchObject([{ variant: "6x10-8" }]);
});

test("a new game after Falling Blocks practice is practice", async ({ page }) => {
  await enter(page, "#/blocks");
  await modes(page);
  await button(page, "Practice").click();
  for (const name of ["Start", "Pause", "New game", "Yes, start anew", "Start", "Undo"]) await button(page, name).click();
  expect(await stored(page, "result")).toEqual([]);
});

test("the eggs stay put from one hint to the next, and a new field starts with the hammer", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00Z");
  await enter(page, "#/eggs?daily");
  await page.locator(".target").click();
  await button(page, "Hint").click();
  await page.locator(".proof").first().waitFor();
  const field = () => page.getByRole("grid").boundingBox();
  const place = await field();
  await button(page, "Close").click();
  await expect(coach(page)).toBeHidden();
  expect(await field()).toEqual(place);
  await visit(page, "#/eggs");
  await button(page, "Flag").click();
  await button(page, "New game").click();
  await expect(button(page, "Crack")).toHaveAttribute("aria-pressed", "true");
});

test("version 1 links open, and replay in wasm to the scores they had natively", async ({ page }) => {
  await enter(page);
  for (const { address, score } of fixture("links-1")) {
    await visit(page, "#/");
    await expect(heading(page)).toHaveText("Bullpen");
    await visit(page, address);
    if (score === null) {
      await expect(page.getByRole("button", { name: /^Challenge/ })).toBeVisible();
    } else {
      await page.getByRole("slider").press("End");
      await expect.poll(async () => (await figure(page, "Score").textContent()).replace(/\D/g, "")).toBe(String(score));
    }
  }
});
