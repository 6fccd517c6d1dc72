import { button, coach, enter, expect, field, guess, guesses, link, modes, openGame, options, stored, test, visit } from "../support.mjs";

const key = (page, name) => page.getByRole("group", { name: "Keypad" }).getByRole("button", { name, exact: true });

test("the first game offers the lessons, and the first lesson ends in a won game", async ({ page }) => {
  await enter(page, "#/numbers");
  await link(page, "Learn").click();
  await page.getByRole("list", { name: "Lessons" }).getByRole("link", { name: "A and B" }).click();
  await guess(page, "395");
  await expect(page.getByRole("alert")).toContainText("1 in the right place and 2 elsewhere: that is 1A2B. Try for 2A0B.");
  await expect(page.locator(".lines line")).toHaveCount(3);
  for (const digits of ["351", "531", "391"]) {
    await guess(page, digits);
    await expect(button(page, "Next")).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await page.reload();
  await guess(page, "724");
  await expect(page.getByRole("alert")).toContainText("If my secret were 724, the row 418 would have got 0A1B, not 1A0B.");
  await expect(guesses(page).first()).toHaveAttribute("aria-current", "true");
  await guess(page, "427");
  await link(page, "Next lesson").click();
  for (const digit of "1423") await key(page, digit).click();
  await expect(page.getByText("1, 2 and 3 are out for good.")).toBeVisible();
  await visit(page, "#/");
  await expect(link(page, "Learn 1 of 7")).toBeVisible();
  expect(await stored(page, "result")).toEqual([]);
});

test("cross-out strikes keys and says why, and a hint goes on from there", async ({ page }) => {
  await enter(page, "#/numbers?secret=1390");
  await guess(page, "1234", "5678");
  await expect(page.getByText("0A0B rules out 5, 6, 7 and 8.")).toBeVisible();
  await key(page, "7, ruled out").click();
  await expect(field(page, "Your guess")).toHaveValue("7");
  expect(await openGame(page, "numbers")).not.toMatchObject({ hinted: true });
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("So the secret holds 0 and 9.");
  await expect(key(page, "9, certain")).toBeVisible();
  await button(page, "Close").click();
  await page.reload();
  await modes(page);
  await options(page);
  await button(page, "Off").click();
  await page.keyboard.press("Escape");
  await expect(key(page, "7")).toBeVisible();
});

test("in Colours a hint and a review show shapes", async ({ page }) => {
  await enter(page, "#/numbers?mode=4x6r-10");
  const { start } = await openGame(page, "numbers");
  await guess(page, String((Number(start[0]) + 1) % 6).repeat(4));
  await button(page, "Hint").dblclick();
  await expect(coach(page).getByRole("paragraph").filter({ hasText: "Best guess" }).locator(".shape")).toHaveCount(4);
  await guess(page, start);
  await button(page, "Review").click();
  await expect(page.locator(".turning-point .splits .shape")).toHaveCount(8);
});

test("after five rated games the scoreboard names the most common slip", async ({ page }) => {
  await enter(page, "#/numbers");
  for (let game = 1; game <= 5; game++) {
    await expect(guesses(page)).toHaveCount(0);
    const { start } = await openGame(page, "numbers");
    const absent = [..."0123456789"].filter((digit) => !start.includes(digit)).slice(0, 4);
    await guess(page, absent.join(""), absent.reverse().join(""), start);
    await expect.poll(async () => (await stored(page, "rating")).length).toBe(game);
    await button(page, "New game").click();
  }
  await visit(page, "#/scores");
  await expect(page.getByRole("region", { name: "Your most common slip" })).toContainText("digits that a 0A0B has ruled out");
  await expect(page.getByRole("row", { name: "Skill" })).toBeVisible();
  await link(page, "Lesson: 0A0B: all out").click();
  await expect(page.getByText("0A0B means")).toBeVisible();
});

test("a puzzle's broken clue stays named with Notes on", async ({ page }) => {
  await enter(page, "#/numbers?puzzle");
  await link(page, "Play puzzle 1").click();
  await button(page, "Notes").click();
  await field(page, "Your guess").fill("987");
  await button(page, "Guess").dblclick();
  await expect(page.getByRole("alert")).toContainText("987 breaks clue");
});
