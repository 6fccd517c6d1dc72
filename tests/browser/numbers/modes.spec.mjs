// The duel and the puzzles.

import { button, cached, coach, enter, expect, field, giveUp, guess, link, modes, openGame, stored, test, visit } from "../support.mjs";

const items = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");

async function giveSecret(page, digits) {
  await field(page, "Your secret").fill(digits);
  await page.keyboard.press("Enter");
}

// One of these is played offline.
test.use({ serviceWorkers: "allow" });

test("a duel with the computer is played offline, resumes from the menu, and never tells the rival a secret", async ({ page, context }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (String(message).includes("numbers-rival")) window.asked = JSON.parse(message).question;
      post.call(this, message);
    };
  });
  await enter(page, "#/numbers");
  await cached(page);
  await context.setOffline(true);
  await modes(page);
  await link(page, "Duel").click();
  await button(page, "Perfect").click();
  await giveSecret(page, "1123");
  await expect(page.getByRole("alert")).toContainText("1 is repeated");
  await giveSecret(page, "1358");
  await expect(field(page, "Your guess")).toBeFocused();
  const [a, b, c, d] = (await openGame(page, "duel")).start.split(":")[1];
  await guess(page, b + a + c + d);
  await expect(items(page, "Guesses")).toHaveText([/2A2B/]);
  await expect(items(page, "Rival's guesses")).toHaveCount(1);
  expect(Object.keys(await page.evaluate(() => window.asked))).toEqual(["level", "clues", "seed"]);

  await visit(page, "#/");
  await page.reload();
  await link(page, "Continue").click();
  await guess(page, a + b + c + d);
  await expect(items(page, "Rival's guesses")).toHaveCount(2);
  await expect(page.getByText(/Ann against Computer \(Perfect\)\. So far (1 win|0 wins, 1 draw)/)).toBeVisible();
  await button(page, "New game").click();
  await expect(button(page, "Perfect")).toHaveAttribute("aria-pressed", "true");
  await visit(page, "#/numbers");
  await expect(page.getByRole("button", { name: "Classic: Ways to play" })).toBeVisible();
});

test("two friends enter their secrets unseen, can draw, and each find the duel in their records", async ({ page }) => {
  await enter(page, "#/numbers?duel");
  await button(page, "Friend").click();
  await field(page, "Their name").fill("Bo");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Bo, look away!")).toBeVisible();
  await expect(field(page, "Your secret")).toBeFocused();
  await page.keyboard.type("1358");
  await expect(page.locator(".entry .tiles")).toHaveText("••••");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Ann, look away!")).toBeVisible();
  await giveSecret(page, "2468");
  await expect(page.getByText("Ann’s turn")).toBeVisible();
  await expect(page.locator(".board")).not.toContainText(/1358|2468/);
  await guess(page, "2468");
  await expect(page.getByText("Bo, one guess to draw!")).toBeVisible();
  await guess(page, "1358");
  await expect(page.getByText("Ann against Bo. So far 0 wins, 1 draw, 0 losses for Ann.")).toBeVisible();
  await visit(page, "#/scores");
  await button(page, "Bo").click();
  await expect(page.getByRole("table", { name: "Rivals" }).getByRole("row").last()).toHaveText("Ann010");
  await page.getByRole("link", { name: "Drawn in 1" }).click();
  await expect(items(page, "Guesses")).toHaveText([/1358.*4A0B/]);
});

test("a puzzle names the clue that a wrong answer breaks, hints step by step, and is kept as solved", async ({ page }) => {
  await enter(page, "#/numbers");
  await modes(page);
  await link(page, "Puzzles").click();
  await link(page, "Play puzzle 1").click();
  await expect(items(page, "Clues")).toHaveText([/986.*2A0B/, /912.*0A0B/, /431.*0A0B/, /957.*0A0B/]);
  await guess(page, "186");
  await expect(page.getByRole("alert")).toHaveText("186 breaks clue 2: 912 would get 0A1B, not 0A0B.");
  await page.reload();
  await expect(page.locator("li[aria-current]")).toHaveText([/912/]);
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("0A0B rules out 1, 2 and 9.");
  await button(page, "Hint").click();
  await expect(page.locator("li[aria-current]")).toHaveText([/431/]);
  await guess(page, "086");
  await expect(page.getByText("Cracked it")).toBeVisible();
  await button(page, "Next puzzle").click();
  await expect(page).toHaveURL(/puzzle=2$/);
  await giveUp(page);
  await link(page, "All puzzles").click();
  await expect(page.getByRole("link", { name: /^Starter.*1 of 200$/ })).toBeVisible();
  await button(page, "More").click();
  await expect(link(page, "Puzzle 1: solved with hints")).toBeVisible();
  await expect(link(page, "Play puzzle 3")).toBeVisible();
  expect(await stored(page, "result")).toHaveLength(2);
  await visit(page, "#/numbers?puzzle=1001");
  await expect(page.getByRole("alert")).toContainText("from 1 to 1,000");
});
