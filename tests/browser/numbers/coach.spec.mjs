import { button, coach, elsewhere, enter, expect, field, figure, giveUp, guess, guesses, link, modes, more, moreModes, openGame, sharedLink, stored, test, visit, winNumbers } from "../support.mjs";

async function playCustom(page, numbers, ...checks) {
  await moreModes(page);
  for (const [name, value] of Object.entries(numbers)) await field(page, name).fill(value);
  for (const name of checks) await page.getByRole("checkbox", { name }).check();
  await button(page, "Play custom").click();
}

test("hints come in two steps, and the coach is never told the secret", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      // The archive's worker does keep the game.
      if (!message.startsWith('{"Keep"')) window.sent = `${window.sent}${message}`;
      post.call(this, message);
    };
  });
  await enter(page, "#/numbers?secret=1358");
  await guess(page, "1426", "3426", "1530");
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText(/Compare 1426 \(1A0B\) and 3426 \(0A1B\).*So 1 is in place 1/);
  await expect(guesses(page).nth(1)).toHaveAttribute("aria-current", "true");
  await expect(coach(page)).not.toContainText("Best guess");
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText(/18 numbers still possible.*Best guess \d{4}: whatever its answer, at most \d will be left.*1358/);
  await expect(coach(page)).not.toContainText("proven");
  await more(page);
  await expect(coach(page)).toContainText(/\d\.\d{3} more guesses on average \(proven\).*Place 1 is certain: 1\./);
  expect(await page.evaluate(() => window.sent)).toMatch(/^(?!.*1358).*1530/);
});

test("a hinted game is marked, and the opening is 5.213", async ({ page }) => {
  await enter(page, "#/numbers");
  await button(page, "Hint").dblclick();
  await more(page);
  await expect(coach(page)).toContainText("5.213 more guesses on average (proven)");
  await winNumbers(page);
  await expect(page.getByText("Played with hints")).toBeVisible();
  expect(await stored(page, "result")).toMatchObject([{ hinted: true }]);
});

test("on the last turn it plays for the win", async ({ page }) => {
  await enter(page, "#/numbers?secret=1358");
  await guess(page, "0123", "0124", "0125", "0126", "0127", "0129", "0142");
  await button(page, "Hint").dblclick();
  await more(page);
  await expect(coach(page)).toContainText(/chance to win in the 1 try left.*\(proven\)/);
});

test("a huge variant gets an estimate, and a new game cancels the search", async ({ page }) => {
  await enter(page, "#/numbers");
  await playCustom(page, { Places: "７" });
  await expect(page.locator("form", { has: field(page, "Places") }).getByRole("alert")).toContainText("Places: type a whole number from 3 to 6");
  await page.keyboard.press("Escape");
  await playCustom(page, { Places: "6", "Guess limit": "12" }, "repeat");
  await button(page, "Hint").dblclick();
  await more(page);
  await expect(coach(page)).toContainText(/1,000,000 numbers.*\(estimate\)/);
  await playCustom(page, { Places: "4", Symbols: "7" });
  await button(page, "Hint").dblclick();
  await expect(coach(page)).toContainText("2,401 numbers");
  await modes(page);
  await button(page, "Classic").click();
  await button(page, "Hint").dblclick();
  await more(page);
  await expect(coach(page)).toContainText("5.213");
});

test("strict mode refuses a guess that ignores a clue, and keeps its own statistics", async ({ page }) => {
  await enter(page, "#/numbers");
  await playCustom(page, {}, "Strict");
  const [a, b, c, d] = (await openGame(page, "numbers")).start;
  await guess(page, b + a + c + d, b + a + d + c, b + c + d + a);
  await expect(page.getByRole("alert")).toContainText(`does not fit the clue ${b + a + c + d} 2A2B`);
  await winNumbers(page);
  await visit(page, "#/scores");
  await expect(page.getByRole("heading", { name: "Ann · Classic, strict" })).toBeVisible();
  await expect(page.getByRole("cell").first()).toHaveText("1");
});

test("the review explains each guess", async ({ page }) => {
  await enter(page, "#/numbers?secret=1358");
  await guess(page, "1426", "3426", "1530", "1358");
  await button(page, "Review").click();
  const lines = page.getByRole("list", { name: "Review" }).locator("> li");
  await expect(lines).toHaveText([/Best480 left.*could not have guessed better/, /Turning point60 left/, /18 left/, /found.*Still possible before it.*1358/]);
  await expect(lines.nth(1).getByText("It changed too little, and asked nothing about 0, 5, 7, 8 and 9.")).toBeVisible();
  await expect(lines.nth(1)).toContainText(/Yours 3426leaves up to 180.*Better \d{4}leaves up to 1\d\d/);
  await expect(lines.nth(1).getByRole("img", { name: "1A0B: 180 left" })).toBeVisible();
  await lines.nth(1).getByRole("button", { name: "Figures" }).click();
  await expect(lines.nth(1)).toContainText(/Cost 0\.\d+ extra guesses on average; \d{4} was best \(proven\).*guess 1, 1426, would then have got 3A0B, not 1A0B/);
  await lines.nth(1).getByRole("button", { name: "Try this move again" }).click();
  await expect(page.getByText("Last time you guessed 3426 here.")).toBeVisible();
  await page.reload();
  await guess(page, "1357");
  await expect(page.getByText(/^Better.*1357 leaves up to \d+, and 3426 up to 180/)).toBeVisible();
});

test("a counted game keeps its rating, and its review is a line a guess", async ({ page, browser, site }) => {
  const friend = await elsewhere(browser, site);
  await enter(friend, "#/numbers");
  await moreModes(friend);
  await field(friend, "Secret").fill("0628");
  await button(friend, "Make a link").click();
  await enter(page, new URL(await sharedLink(friend)).hash);
  await guess(page, "0123", "4567", "0189", "0428", "0628");
  await expect(figure(page, "Skill")).toHaveText("65");
  await expect(page.locator(".result")).toContainText("a little lucky");
  await button(page, "Review").click();
  await expect(figure(page, "From perfect")).toHaveText("0.61");
  const turningPoint = page.getByRole("listitem").filter({ hasText: "Turning point" });
  await expect(turningPoint).toContainText("0189");
  await expect(turningPoint.getByRole("button", { name: "Try this move again" })).toBeInViewport();
  await visit(page, "#/scores");
  await page.reload();
  await expect(page.getByRole("list", { name: "History" })).toContainText("Skill 65");
});

test("the review respects the limit, as the hint does", async ({ page }) => {
  await enter(page, "#/numbers?secret=0139");
  await guess(page, "1234", "5678", "1243", "5687", "2134", "6578", "1256");
  await button(page, "Hint").dblclick();
  await expect(coach(page)).toContainText("Best guess 0139");
  await guess(page, "0139");
  await button(page, "Review").click();
  await expect(page.getByRole("list", { name: "Review" }).locator("> li").last()).toContainText(/0139.*Best/);
  await expect(page.locator(".result").getByLabel("Skill")).toHaveCount(0);
  await expect(figure(page, "Skill")).toBeVisible();
});

test("with one number left, the hint says just that", async ({ page }) => {
  await enter(page, "#/numbers?secret=1358");
  await guess(page, "1385", "3158", "1538");
  await button(page, "Hint").dblclick();
  await expect(coach(page)).toContainText("Best guess 1358: it is the only number left.");
});

test("a daily has one secret a date in every time zone, and one attempt", async ({ page, browser, site }) => {
  const other = await elsewhere(browser, site, { timezoneId: "Pacific/Kiritimati" });
  await other.clock.setFixedTime("2026-10-24T10:30:00Z");
  // The night on which London's clocks go back.
  await page.clock.setFixedTime("2026-10-24T23:30:00Z");
  for (const player of [page, other]) await enter(player, "#/numbers?daily");
  const { start } = await openGame(page, "numbers");
  expect(await openGame(other, "numbers")).toMatchObject({ start, date: "2026-10-25" });
  await guess(page, [...start].reverse().join(""));
  await page.clock.setFixedTime("2026-10-26T00:10:00Z");
  await page.reload();
  await link(page, "Finish the daily of 25 October 2026").click();
  await expect(guesses(page)).toHaveCount(1);
  await guess(page, start);
  await button(page, "Play today's").click();
  await expect(page.getByText("Daily 26 Oct")).toBeVisible();
  await winNumbers(page);
  await more(page);
  await expect(page.getByText("Daily streak: 2")).toBeVisible();
  await page.clock.setFixedTime("2026-10-25T23:30:00Z");
  await page.reload();
  await expect(page.getByText("Daily 25 Oct")).toBeVisible();
  await expect(field(page, "Your guess")).toBeHidden();
});

test("a challenge link hides its secret, and a damaged one says so", async ({ page, browser, site }) => {
  await enter(page, "#/numbers");
  await moreModes(page);
  await field(page, "Secret").fill("0359");
  await button(page, "Make a link").click();
  const address = await sharedLink(page);
  expect(new URL(address).hash).not.toContain("0359");
  const friend = await elsewhere(browser, site);
  await enter(friend, new URL(address).hash);
  await guess(friend, "0245");
  await expect(guesses(friend)).toHaveText([/1A1B/]);
  await visit(friend, address.slice(0, -2));
  await expect(friend.getByRole("alert")).toContainText("damaged");
});

test("a result is shared without spoilers, and can be copied with or without a clipboard", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async () => {}));
  await enter(page, "#/numbers?secret=1358");
  await guess(page, "1426");
  await giveUp(page);
  await button(page, "Share").click();
  await expect(button(page, "Send…").first()).toBeVisible();
  await button(page, "Copy").first().click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const [words] = (await page.evaluate(() => navigator.clipboard.readText())).split("http");
  expect(words).toContain("1A0B");
  expect(words).not.toMatch(/1358|1426/);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await button(page, "Copy").first().click();
  await expect(page.getByRole("alert")).toContainText("copy it by hand");
});

test("you think, it guesses, and it finds a wrong answer", async ({ page }) => {
  const [question, contradiction] = [page.getByText(/Is it \d{4}/), page.getByText("contradict")];
  const send = async (text) => {
    await field(page, "Your answer").fill(text);
    await page.keyboard.press("Enter");
  };
  const answer = async (slip) => {
    const asked = [...(await question.textContent()).match(/\d{4}/)[0]];
    const a = asked.filter((digit, place) => digit === "1358"[place]).length;
    const answered = await guesses(page).count();
    await send(slip ?? `${a}a${asked.filter((digit) => "1358".includes(digit)).length - a}b`);
    await expect(guesses(page)).toHaveCount(answered + 1);
    return a === 4;
  };
  await enter(page, "#/numbers");
  await moreModes(page);
  await link(page, "You think, it guesses").click();
  await expect(question).toBeVisible();
  await send("3A1B");
  await expect(page.getByRole("alert")).toContainText("impossible");
  await answer();
  while (!(await contradiction.isVisible())) {
    await answer("0A0B");
    await expect(question.or(contradiction)).toBeVisible();
  }
  for (const typed of ["1359", "1358"]) {
    await field(page, "Your number").fill(typed);
    await page.keyboard.press("Enter");
    await expect(button(page, "Correct it")).toBeVisible();
  }
  await expect(page.getByText(/Answer \d was wrong/)).not.toContainText("Answer 1");
  await expect(guesses(page).nth(1)).toHaveAttribute("aria-current", "true");
  await button(page, "Correct it").click();
  await expect(page.locator(".marked")).toHaveCount(0);
  while (!(await answer()));
  await expect(page.getByText(/Found it in \d+ guesses/)).toBeVisible();
});
