// What counts and for whom, met as a player meets it. tests/native/records has each rule for every game.

import { fixture } from "../samples.mjs";
import { addPlayer, button, changeScreen, coach, elsewhere, enter, expect, field, guess, guesses, link, modes, moreModes, openDaily, openGame, sharedLink, stored, test, visit, winNumbers } from "../support.mjs";

const challenges = (game) => [...new Set(fixture("full-links-1").filter(({ address, score }) => address.startsWith(`#/${game}?link=`) && !score).map(({ address }) => address))];
const result = (page) => page.locator(".result");
const modeButton = (page) => page.getByRole("button", { name: "Ways to play" });
const sharedText = (page, label) => page.getByRole("dialog").getByRole("textbox", { name: label }).inputValue();

async function miss(page) {
  await expect(field(page, "Your guess")).toBeVisible();
  await guess(page, [...(await openGame(page, "numbers")).start].reverse().join(""));
  await expect(guesses(page)).not.toHaveCount(0);
}

async function topOut(page) {
  await button(page, "Start").click();
  await expect(async () => {
    for (let piece = 0; piece < 10 && !(await result(page).count()); piece++) await page.keyboard.press("Space");
    expect(await result(page).count()).toBe(1);
  }).toPass();
}

/** Cracks eggs row by row, which soon finds a bone. */
async function strikeBone(page) {
  await page.locator(".target").click();
  while (!(await result(page).count())) await page.locator("[role=gridcell].egg").first().click();
}

async function abandonTanks(page) {
  for (const name of ["Start", "Pause", "New game", "Yes, start anew"]) await button(page, name).click();
  await expect(modeButton(page)).not.toContainText("Challenge");
  await changeScreen(page, () => page.goBack());
}

async function switchTo(page, name) {
  await visit(page, "#/settings");
  await addPlayer(page, name);
}

for (const [game, finish] of Object.entries({ numbers: winNumbers, eggs: strikeBone, blocks: topOut, tanks: abandonTanks })) {
  test(`a finished ${game} challenge is still finished after a reload`, async ({ page }) => {
    await enter(page, challenges(game)[0]);
    await finish(page);
    const ending = await result(page).getByRole("heading").textContent();
    await page.reload();
    await expect(result(page).getByRole("heading")).toHaveText(ending);
    expect(await stored(page, "result")).toMatchObject([{ kind: "challenge" }]);
  });
}

test("one's own challenge link is practice", async ({ page }) => {
  await enter(page, "#/numbers");
  await moreModes(page);
  await field(page, "Secret").fill("0359");
  await button(page, "Make a link").click();
  await visit(page, await sharedLink(page));
  await expect(modeButton(page)).toContainText("Practice");
  await guess(page, "0359");
  await expect(result(page)).toContainText("never counted");
  expect(await stored(page, "result")).toEqual([]);
});

test("a hint before a challenge's first guess outlasts another challenge", async ({ page }) => {
  const [first, second] = challenges("numbers");
  await enter(page, first);
  const { start } = await openGame(page, "numbers");
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("5,040");
  await visit(page, second);
  await expect(coach(page)).toBeHidden();
  await visit(page, first);
  await guess(page, start);
  await expect(result(page)).toContainText("Played with hints");
});

test("a link to Blocks practice never counts, and a replay shares its own mode and score", async ({ page, browser, site }) => {
  await enter(page, "#/blocks");
  const friend = await elsewhere(browser, site);
  await enter(friend);
  await topOut(page);
  await button(page, "Share").click();
  const [words] = (await sharedText(page, "Your result")).split("http");
  expect(words).toMatch(/Marathon\n[1-9]\d* points/);
  await visit(friend, await sharedText(page, "A link to watch"));
  await expect(friend.getByText(/Played by Ann: \d+ points/)).toBeVisible();
  await button(friend, "Close replay").click();
  await button(friend, "Share").click();
  expect(await sharedText(friend, "Your result")).toContain(words);

  await page.keyboard.press("Escape");
  await modes(page);
  await button(page, "Practice").click();
  await expect(modeButton(page)).toContainText("Practice");
  await topOut(page);
  await button(page, "Share").click();
  await visit(friend, await sharedLink(page));
  await topOut(friend);
  await expect(result(friend)).toContainText("never counted");
  expect(await stored(friend, "result")).toEqual([]);
});

test("a daily that is untouched or finished moves on at midnight", async ({ page }) => {
  await page.clock.install({ time: "2026-12-24T22:00:00Z" });
  await enter(page, "#/numbers?daily");
  await expect(modeButton(page)).toHaveAccessibleName("Daily 2026-12-24: Ways to play");
  await page.clock.fastForward("08:00:00");
  await expect(modeButton(page)).toHaveAccessibleName("Daily 2026-12-25: Ways to play");
  await guess(page, "7865");
  await expect(result(page)).toContainText("1 day running");
  // The clock jumps without a timer's running, as it does while a phone sleeps.
  await page.clock.setSystemTime("2026-12-26T09:00:00Z");
  await openDaily(page);
  await expect(modeButton(page)).toHaveAccessibleName("Daily 2026-12-26: Ways to play");
  await expect(guesses(page)).toHaveCount(0);
  expect(await stored(page, "result")).toMatchObject([{ date: "2026-12-25", won: true }]);
});

test("a daily begun days ago is offered beside today's", async ({ page }) => {
  await page.clock.setFixedTime("2026-12-19T12:00:00Z");
  await enter(page, "#/numbers?daily");
  await miss(page);
  await page.clock.setFixedTime("2026-12-25T12:00:00Z");
  await page.reload();
  await expect(modeButton(page)).toHaveAccessibleName("Daily 2026-12-25: Ways to play");
  await link(page, "Finish the daily of 19 December 2026").click();
  await expect(guesses(page)).toHaveCount(1);
});

test("another player's game says whose it is, and today's daily stays hidden until one's own is done", async ({ page }) => {
  await enter(page, "#/numbers?daily");
  const { start } = await openGame(page, "numbers");
  await winNumbers(page);
  await switchTo(page, "Bo");
  const openAnns = async () => {
    await visit(page, "#/scores");
    await button(page, "Ann").click();
    await page.getByRole("link", { name: "Won in 1" }).click();
  };
  await openAnns();
  await expect(page.getByRole("alert")).toContainText("Ann’s");
  await expect(page.locator("#app")).not.toContainText(start);
  await link(page, "Play your own").click();
  await winNumbers(page);
  await openAnns();
  await expect(page.getByText("Ann’s game")).toBeVisible();
  await expect(guesses(page)).toHaveCount(1);
});

test("a friend's replay of today's daily asks first, and the day is then spent", async ({ page, browser, site }) => {
  await enter(page, "#/blocks?daily");
  await topOut(page);
  await button(page, "Share").click();
  const friend = await elsewhere(browser, site);
  await enter(friend, new URL(await sharedText(page, "A link to watch")).hash, "Bo");
  await expect(friend.getByRole("alert")).toContainText("would give your own game away");
  await expect(friend.locator("canvas")).toHaveCount(0);
  await button(friend, "Watch anyway").click();
  await expect(modeButton(friend)).toContainText("Daily");
  await visit(friend, "#/blocks?daily");
  await expect(friend.getByText("you have seen this game before")).toBeVisible();
  await topOut(friend);
  expect(await stored(friend, "result")).toEqual([]);
  await moreModes(friend);
  await button(friend, "Past dailies").click();
  await expect(friend.getByRole("link", { name: "seen, practice only" })).toHaveCount(1);
});

test("the maker of a challenge sees the game that a friend sends back, under a name that keeps its place", async ({ page, browser, site }) => {
  await enter(page, "#/numbers");
  await moreModes(page);
  await field(page, "Secret").fill("0359");
  await button(page, "Make a link").click();
  const friend = await elsewhere(browser, site);
  await enter(friend, new URL(await sharedLink(page)).hash, "\u202Eדוד");
  await guess(friend, "1234", "0359");
  await button(friend, "Share").click();
  await visit(page, await sharedLink(friend));
  await expect(page.getByText("Played by \u2068דוד\u2069: Won in 2")).toBeVisible();
  await expect(guesses(page)).toHaveText([/1234/, /0359/]);
});

test("a coach that never answers is given up on", async ({ page }) => {
  await page.route("**/coach-worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await page.clock.install();
  await enter(page, "#/numbers");
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("Thinking");
  await page.clock.runFor(9000);
  await expect(coach(page).getByRole("alert")).toContainText("does not answer");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(coach(page)).toContainText("5,040");
});

test("every unfinished game can be continued or dropped from the menu", async ({ page }) => {
  await enter(page);
  for (const address of ["#/numbers?secret=1358", "#/numbers?daily", ...challenges("numbers")]) {
    await visit(page, address);
    await expect(guesses(page)).toHaveCount(0);
    await miss(page);
  }
  const showList = async () => {
    await visit(page, "#/");
    await page.getByRole("button", { name: "Unfinished games" }).click();
  };
  await showList();
  await link(page, "Continue Practice").click();
  await expect(guesses(page)).toHaveText([/8531/]);
  await showList();
  const dropButtons = page.getByRole("button", { name: /^Drop / });
  for (let left = 4; left > 0; left--) {
    await expect(dropButtons).toHaveCount(left);
    await dropButtons.first().click();
    await expect(page.getByText(left > 1 ? "It counts as a loss." : "never counted")).toBeVisible();
    await button(page, "Yes, drop it").click();
  }
  await expect(page.getByText("No game is waiting.")).toBeVisible();
  expect([(await stored(page, "open")).length, (await stored(page, "result")).length]).toEqual([0, 3]);
});

test("a custom game chosen from a finished challenge is the one that a reload finds", async ({ page }) => {
  await enter(page, "#/numbers");
  await miss(page);
  await visit(page, challenges("numbers")[0]);
  await expect(modeButton(page)).toContainText("Challenge");
  await winNumbers(page);
  await moreModes(page);
  await field(page, "Places").fill("5");
  await button(page, "Play custom").click();
  await expect(page.getByText("Guess 5 different digits.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Guess 5 different digits.")).toBeVisible();
  await moreModes(page);
  await link(page, "Continue Classic").click();
  await expect(guesses(page)).toHaveCount(1);
});

test("each player has their own game of You think, it guesses", async ({ page }) => {
  await enter(page, "#/numbers?think");
  await expect(page.getByText("Is it 0123?")).toBeVisible();
  await field(page, "Your answer").fill("1A1B");
  await page.keyboard.press("Enter");
  await expect(guesses(page)).toHaveCount(1);
  for (const [name, answers] of [["Bo", 0], ["Ann", 1]]) {
    await switchTo(page, name);
    await visit(page, "#/numbers?think");
    await expect(page.getByText(/Is it \d{4}\?/)).toBeVisible();
    await expect(guesses(page)).toHaveCount(answers);
  }
});

test("Exit sums up a whole visit, through a change of player, with a sprint's best as a time", async ({ page }) => {
  await enter(page, "#/numbers");
  await winNumbers(page);
  const { variant, start, moves, millis } = fixture("tapes-1").find(({ variant, won }) => variant === "sprint" && won);
  await page.evaluate((game) => {
    const [player] = sessionStorage["bullpen.sitting"].split(" ");
    localStorage["bullpen.open.000000000001"] = JSON.stringify({ v: 1, at: 1, player, ...game });
  }, { game: "blocks", variant, start, moves });
  await page.reload();
  await visit(page, "#/blocks");
  await expect(result(page)).toContainText("40 lines");
  await switchTo(page, "Bo");
  await visit(page, "#/settings");
  await button(page, "Switch to Ann").click();
  await button(page, "Exit").click();
  await expect(page.getByText("1 game of Guess Numbers: 1 win")).toBeVisible();
  await expect(page.getByText(`1 game of Falling Blocks: best time ${(Math.round(millis / 10) / 100).toFixed(2)} s.`)).toBeVisible();
});

for (const [game, address, finish] of [["eggs", "#/eggs?daily", strikeBone], ["blocks", "#/blocks", topOut], ["practice", "#/numbers?secret=1358", winNumbers]]) {
  test(`two tabs show the same ending of ${game}`, async ({ page, context }) => {
    await enter(page, address);
    const other = await context.newPage();
    await other.goto(`./${address}`);
    await expect(modeButton(other)).toBeVisible();
    await finish(page);
    await expect(result(other).getByRole("heading")).toHaveText(await result(page).getByRole("heading").textContent());
    expect(await result(other).getByRole("definition").allTextContents()).toEqual(await result(page).getByRole("definition").allTextContents());
    expect(await stored(page, "result")).toHaveLength(game === "practice" ? 0 : 1);
  });
}

test.describe("with the coach's files unavailable at load", () => {
  for (const file of ["coach-worker.js", "coach.js", "coach_bg.wasm"]) {
    test(`a 503 for ${file} is explained, costs no hint, and can be retried`, async ({ page, site }) => {
      site.unavailable = file;
      await enter(page, "#/numbers");
      await expect.poll(() => site.refusals).toBeGreaterThan(0);
      await button(page, "Hint").click();
      await expect(coach(page).getByRole("alert")).toContainText("could not be loaded");
      expect((await openGame(page, "numbers")).hinted).toBeUndefined();
      site.unavailable = null;
      await button(page, "Try again").click();
      await expect(coach(page)).toContainText("5,040");
      expect((await openGame(page, "numbers")).hinted).toBe(true);
    });
  }
});

test("on a slow device, two guesses typed at once are both played", async ({ page, context }) => {
  await enter(page, "#/numbers?secret=1358");
  await expect(field(page, "Your guess")).toBeFocused();
  const browser = await context.newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  const events = [..."1426\r3426\r15"].flatMap((text) => {
    const key = text === "\r" ? { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 } : { key: text, code: `Digit${text}` };
    return [{ type: "keyDown", text, ...key }, { type: "keyUp", ...key }];
  });
  await Promise.all(events.map((event) => browser.send("Input.dispatchKeyEvent", event)));
  await expect(guesses(page)).toHaveText([/1426/, /3426/]);
  await expect(field(page, "Your guess")).toHaveValue("15");
});

test("the menu continues a challenge that has begun", async ({ page }) => {
  await enter(page, challenges("numbers")[0]);
  await miss(page);
  await link(page, "Back to the menu").click();
  await link(page, "Continue").click();
  await expect(modeButton(page)).toContainText("Challenge");
  await expect(guesses(page)).toHaveCount(1);
});
