// Trends, the calendar of dailies, rival links and the spreadsheet.

import { manyGames, plant } from "../samples.mjs";
import { button, changeScreen, download, elsewhere, enter, expect, expectToFit, giveName, giveUp, guess, link, more, moreModes, openGame, sharedLink, test, visit, winNumbers } from "../support.mjs";

const items = (page, name) => page.getByRole("list", { name, exact: true }).getByRole("listitem");
const result = (page) => page.locator(".result");

/** Wins the game on screen with its `turns`th guess. */
async function winIn(page, turns) {
  await expect(button(page, "Give up")).toBeVisible();
  const { start } = await openGame(page, "numbers");
  await guess(page, ...["0123", "4567", "8901", "2345"].filter((miss) => miss !== start).slice(0, turns - 1), start);
}

test("a result says where it stands, and the scoreboard shows the trend", async ({ page }) => {
  await enter(page, "#/numbers");
  for (const [turns, remark] of [[3, "Your first result!"], [4, "No. 2 of your 2 games. 1 guess from your best of 3."], [2, "A new personal best!"], [2, "That equals your best."]]) {
    await winIn(page, turns);
    if (turns === 4) await more(page);
    await expect(result(page)).toContainText(remark);
    await expect(result(page).getByLabel("Skill")).toBeVisible();
    await button(page, "New game").click();
  }
  await visit(page, "#/scores");
  await expect(page.getByRole("row", { name: /^Mean/ })).toHaveText("Mean2.752.752.75");
  await expect(page.getByRole("figure", { name: "Guesses" })).toContainText(": 2, average 2.75, best 2.");
  await expect(page.getByRole("figure", { name: "Skill" }).locator("svg")).toBeVisible();
  await expect(items(page, "Top ten")).toHaveText([/^2 guesses/, /^2 guesses/, /^3 guesses/, /^4 guesses/]);
  await items(page, "Top ten").last().getByRole("link").click();
  await expect(items(page, "Guesses")).toHaveCount(4);
});

test("today's figures follow the player's own midnight, also for games in the archive", async ({ browser, site }) => {
  const page = await elsewhere(browser, site, { timezoneId: "Asia/Kolkata" });
  await page.clock.setFixedTime("2026-12-24T18:45:00Z");
  await page.goto("./");
  const games = manyGames(1);
  const [key, game] = Object.entries(games.entries).at(-1);
  const sample = { ...game, game: "numbers", variant: "4x10-8", start: "1358", moves: "1358", won: true, score: 1, millis: 0, figures: [] };
  Object.assign(games.entries, { [key]: { ...sample, at: Date.parse("2026-12-24T18:25:00Z") }, "result.00000000000f": { ...sample, at: Date.parse("2026-12-24T18:35:00Z") } });
  await plant(page, games);
  await page.goto("./#/scores");
  await page.reload();
  await giveName(page, "Ann");
  const statistics = () => Object.entries(localStorage).filter(([key]) => key.startsWith("bullpen-statistics")).join();
  await expect.poll(() => page.evaluate(statistics)).toContain("trends");
  await expect(page.getByRole("row", { name: /^Played/ })).toHaveText("Played122");
});

test("the calendar shows each day, and a past one is played late", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-23T12:00:00Z");
  await enter(page, "#/numbers?daily");
  await giveUp(page);
  await page.clock.setFixedTime("2026-12-25T12:00:00Z");
  await page.reload();
  await winNumbers(page);
  await moreModes(page);
  await button(page, "Past dailies").click();
  await expect(button(page, "Later month")).toBeDisabled();
  await link(page, "2026-12-24: open").click();
  await expect(page).toHaveURL(/daily=2026-12-24$/);
  await expect(page.getByText("it counts as late")).toBeVisible();
  await winNumbers(page);
  await expect(result(page)).toContainText("not part of a streak");
  await visit(page, "#/scores");
  for (const day of ["23: lost", "24: late", "25: won", "01: open"]) await expect(link(page, `2026-12-${day}`)).toBeVisible();
  await expect(items(page, "History").first()).toContainText("Daily, 24 December 2026 · late");
  for (let month = 12; month > 1; month--) await button(page, "Earlier month").click();
  await expect(button(page, "Earlier month")).toBeDisabled();
  for (const [date, cause] of [["2026-12-26", "still in the future"], ["2026-02-30", "no such day"], ["2025-12-31", "too early"]]) {
    await visit(page, `#/tanks?daily=${date}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("a rival link goes there and back, and spoils nothing on the way", async ({ page, browser, site }) => {
  const name = "<b>Ann</b>";
  await enter(page, "#/numbers", name);
  await winIn(page, 3);
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator(".primary")).toHaveCount(1);
  await expect(dialog.getByRole("textbox")).toHaveValue(/^Bullpen · Guess Numbers · Classic\nWon in 3\n(\dA\dB[ 🔴🔵]*\n){2}4A0B 🔴🔴🔴🔴\nhttp\S+$/u);
  const signed = await sharedLink(page);
  await dialog.getByRole("checkbox").uncheck();
  await expect.poll(() => sharedLink(page)).not.toBe(signed);
  const unsigned = await sharedLink(page);

  const friend = await elsewhere(browser, site, { viewport: { width: 360, height: 640 } });
  await enter(friend, new URL(unsigned).hash, "Bo");
  await expect(friend.getByText("Against")).toBeHidden();
  await visit(friend, signed);
  await expect(friend.getByText(`Against ${name}: Won in 3`)).toBeVisible();
  await expect(items(friend, "Rival's guesses")).toHaveCount(0);
  await expectToFit(friend);
  await winIn(friend, 2);
  await expect(items(friend, "Rival's guesses")).toHaveCount(3);
  await expect(friend.getByRole("group", { name: "Both results" })).toContainText(`You Won in 2${name} Won in 3You win! So far 1 win`);
  await button(friend, "Send back").click();

  await visit(page, await sharedLink(friend));
  await page.reload();
  await expect(items(page, "Rival's guesses")).toHaveCount(2);
  await expect(page.getByRole("group", { name: "Both results" })).toContainText("Your rival wins. So far 0 wins, 0 draws, 1 loss.");
  await visit(page, "#/scores");
  await expect(page.getByRole("table", { name: "Rivals" }).getByRole("row").last()).toHaveText("Bo001");
});

for (const [locale, label, heading] of [["en-GB", "Export CSV", "Player,Ended"], ["zh-CN", "导出 CSV", "玩家,结束时间"], ["zh-TW", "匯出 CSV", "玩家,結束時間"]]) {
  test(`the history of all games is a spreadsheet in ${locale}`, async ({ browser, site }) => {
    const page = await elsewhere(browser, site, { locale });
    await page.goto("./#/scores");
    const games = manyGames(600);
    Object.values(games.entries)[0].value = "-2+3";
    await plant(page, games);
    await page.reload();
    await page.getByRole("button", { name: "-2+3" }).click();
    const [headings, ...rows] = (await download(page, label)).toString().trimEnd().split("\r\n");
    expect(headings.startsWith(`\uFEFF${heading}`)).toBe(true);
    expect(rows).toHaveLength(600);
    expect(new Set(rows.map((row) => row.split(",")[0]))).toEqual(new Set(["'-2+3"]));
    expect(new Set(rows.map((row) => row.split(",")[2])).size).toBe(4);
  });
}

test("a daily's result shows the days around it, and leads to the next daily", async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.sent = data)));
  await page.clock.setFixedTime("2026-12-24T12:00:00Z");
  await enter(page, "#/numbers?daily");
  await winIn(page, 3);
  await page.clock.setFixedTime("2026-12-25T14:48:00Z");
  await page.reload();
  await winIn(page, 2);
  await expect(result(page)).toContainText(/2 days running.*Next in 9 h 12 min/);
  await expect(items(page, "The last seven days").getByRole("img", { name: ": played" })).toHaveCount(2);
  await expect(result(page).getByRole("img", { name: /^[23] guesses: 1 daily$/ })).toHaveCount(2);
  await expect(result(page).getByRole("button")).toHaveText(["Review", "New game", "Share", "More"]);
  for (const name of ["Share", "Send…"]) await button(page, name).click();
  const url = await sharedLink(page);
  expect(await page.evaluate(() => window.sent)).toEqual({ url, text: expect.stringMatching(/^Bullpen · Guess Numbers · Daily, 25 December 2026\n/) });
  await page.keyboard.press("Escape");
  await link(page, "Today's Eggs and Bones").click();
  await page.locator(".target").click();
  await visit(page, "#/");
  await expect(page.getByRole("region", { name: "Today" })).toContainText("2 days running");
  for (const name of ["Guess Numbers: Daily done", "Eggs and Bones: Finish daily", "Tanks: Daily"]) await expect(link(page, name)).toBeVisible();
  await visit(page, "#/scores");
  await button(page, "Eggs and Bones").click();
  await expect(link(page, "2026-12-25: begun")).toBeVisible();
});

test("a loss has a kind word, and leads to an easier mode", async ({ page }) => {
  await enter(page, "#/numbers");
  await giveUp(page);
  await expect(result(page).getByRole("heading")).toHaveText(/^Good try! The number was \d{4}$/);
  await link(page, "Try “Easy”").click();
  await expect(page.getByText("Guess 3 different digits.")).toBeVisible();
});

test("Back returns to the same month and row, and Show more keeps the place", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-25T12:00:00Z");
  await page.goto("./#/numbers?daily");
  await plant(page, manyGames(2200));
  await page.reload();
  await giveName(page, "Ann");
  await winNumbers(page);
  await visit(page, "#/scores");
  await button(page, "Earlier month").click();
  for (const row of [link(page, "2026-11-03: open"), items(page, "Top ten").getByRole("link").first(), items(page, "History").getByRole("link").nth(3)]) {
    await row.scrollIntoViewIfNeeded();
    const place = await row.boundingBox();
    await changeScreen(page, () => row.click());
    await page.goBack();
    await expect(row).toBeFocused();
    expect(await row.boundingBox()).toEqual(place);
  }
  const scrolled = () => page.locator("#app main").evaluate((main) => main.scrollTop);
  for (let shown = 40; shown <= 540; shown += 20) {
    await button(page, "Show more").focus();
    const before = await scrolled();
    await page.keyboard.press("Enter");
    await expect(page.locator(".history li")).toHaveCount(shown);
    expect(await scrolled()).toBe(before);
  }
});
