import { button, enter, expect, expectToFit, field, giveUp, guess, guesses, modes, moreModes, stored, test, visit } from "../support.mjs";

const PRACTICE = "#/numbers?secret=1358";
const MISSES = ["0123", "0124", "0125", "0126", "0127", "0128", "0129"];

test("the worked examples, as practice that never counts", async ({ page }) => {
  await enter(page, "#/numbers?secret=0359");
  await guess(page, "0245");
  await expect(guesses(page)).toHaveText([/0245.*1A1B/]);
  await visit(page, PRACTICE);
  await expect(guesses(page)).toHaveCount(0);
  await expect(page.getByText("Practice", { exact: true })).toBeVisible();
  await guess(page, "1426", "3426", "1530", "1573", "1538", "1358");
  await expect(guesses(page)).toHaveText([/1426.*1A0B/, /3426.*0A1B/, /1530.*1A2B/, /1573.*1A2B/, /1538.*2A2B/, /1358.*4A0B/]);
  await expect(page.getByText("You're great!")).toBeVisible();
  expect(await stored(page, "result")).toEqual([]);
});

for (const [last, ending] of [["1358", "You're great!"], ["1359", "The number was 1358"]]) {
  test(`an eighth guess of ${last}, with board and keypad on one phone screen`, async ({ page }) => {
    await enter(page, PRACTICE);
    await expectToFit(page);
    await guess(page, ...MISSES);
    await expectToFit(page);
    await guess(page, last);
    await expect(page.getByText(ending)).toBeVisible();
    await expectToFit(page);
  });
}

test("an illegal guess names its cause, costs no turn and stays editable", async ({ page }) => {
  await enter(page, PRACTICE);
  await guess(page, "１４２６");
  const causes = { 123: "Too short", 12345: "Too long", "12x4": "“x” is not a digit", 1224: "2 is repeated", "1-4, 2 6": "already tried 1426" };
  for (const [typed, cause] of Object.entries(causes)) {
    await guess(page, typed);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(field(page, "Your guess")).toHaveValue(typed);
  }
  await expect(guesses(page)).toHaveCount(1);
  await visit(page, "#/numbers?secret=1158");
  await expect(page.getByRole("alert")).toContainText("1 is repeated");
});

test("AZERTY, the numpad and an input method all type digits", async ({ page, context }) => {
  await enter(page, PRACTICE);
  await expect(field(page, "Your guess")).toBeFocused();
  const browser = await context.newCDPSession(page);
  await browser.send("Input.dispatchKeyEvent", { type: "keyDown", code: "Digit1", key: "&", text: "&" });
  await page.keyboard.press("Numpad4");
  await browser.send("Input.imeSetComposition", { text: "２６", selectionStart: 2, selectionEnd: 2 });
  await browser.send("Input.insertText", { text: "２６" });
  await page.keyboard.press("Enter");
  await expect(guesses(page)).toHaveText([/1426/]);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("the keypad plays and takes notes, with no phone keyboard and no double-tap zoom", async ({ page }) => {
    await enter(page, PRACTICE);
    await expect(field(page, "Your guess")).toHaveAttribute("inputmode", "none");
    await expect(button(page, "1")).toHaveCSS("touch-action", "manipulation");
    for (const key of ["1", "4", "2", "9", "Erase", "6", "Guess", "Notes", "4", "1", "1, ruled out"]) await button(page, key).tap();
    await page.reload();
    await expect(guesses(page)).toHaveText([/1426/]);
    await expect(button(page, "4, ruled out")).toBeVisible();
    await expect(button(page, "1, certain")).toBeVisible();
  });
});

test("a result is one sentence, and its pegs differ in shape", async ({ page }) => {
  await enter(page, PRACTICE);
  await guess(page, "1530");
  const sentence = "Guess 1, 1530, is 1A2B: 1 in the right place and 2 in the wrong place.";
  await expect(page.getByRole("status")).toHaveText(sentence);
  expect((await guesses(page).ariaSnapshot()).split("\n")).toHaveLength(1);
  const fill = (peg) => page.locator(peg).first().evaluate((element) => getComputedStyle(element).backgroundColor);
  expect([await fill(".pegs .a"), await fill(".pegs .b")]).toEqual(["rgb(184, 64, 28)", "rgba(0, 0, 0, 0)"]);
});

test("giving up, or starting anew after a guess, asks first and is a loss", async ({ page }) => {
  await enter(page, "#/numbers");
  await button(page, "New game").click();
  expect(await stored(page, "result")).toEqual([]);
  const [{ start }] = await stored(page, "open");
  await guess(page, start === "0123" ? "4567" : "0123");
  await button(page, "New game").click();
  await button(page, "Keep playing").click();
  await expect(guesses(page)).toHaveCount(1);
  await button(page, "New game").click();
  await button(page, "Yes, start anew").click();
  await expect(guesses(page)).toHaveCount(0);
  await giveUp(page);
  await expect(page.getByText(/The number was \d{4}/)).toBeVisible();
  expect((await stored(page, "result")).map((result) => Boolean(result.won))).toEqual([false, false]);
});

test("help opens on request with a worked example", async ({ page }) => {
  await enter(page, "#/numbers");
  await button(page, "How to play").click();
  await expect(page.getByRole("dialog")).toContainText(/0359.*0245.*1A1B/);
  await page.keyboard.press("Escape");
  await expect(button(page, "How to play")).toBeFocused();
});

test("a digit goes into any box, a refusal goes with its cause, and notes show on the board", async ({ page }) => {
  const box = (place) => page.locator(".entry .tiles > span").nth(place);
  await enter(page, PRACTICE);
  await field(page, "Your guess").click();
  await page.keyboard.type("1123\n");
  await expect(page.getByRole("alert")).toContainText("1 is repeated");
  await box(1).click();
  await page.keyboard.type("357");
  await expect(page.getByRole("alert")).toBeHidden();
  await page.keyboard.press("Enter");
  await box(3).click();
  await page.keyboard.type("64");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Fill the empty boxes");
  await page.keyboard.type("20\n");
  await expect(guesses(page)).toHaveText([/1357/, /4206/]);

  await button(page, "Notes").click();
  await button(page, "4, ruled out").click();
  await button(page, "Any place").click();
  await button(page, "1").dblclick();
  await guesses(page).first().locator(".tiles > span").last().click();
  await page.reload();
  const marked = (mark) => page.locator(`li .${mark}`);
  await Promise.all([expect(marked("ruled-out")).toHaveText([..."4206"]), expect(marked("here")).toHaveText("1"), expect(marked("not-here")).toHaveText("7")]);
});

test("each preset has its own help, and Colours has six shapes in even rows", async ({ page }) => {
  await enter(page, "#/numbers");
  for (const [preset, variant, help] of [["Easy", "3x10-8", /3 different digits/], ["Hard", "5x10-10", /10 guesses: 5 different digits/], ["Colours", "4x6r-10", /may repeat.*1234.*1122.*1A1B/]]) {
    await moreModes(page);
    await button(page, preset).click();
    await button(page, "How to play").click();
    await expect(page.getByRole("dialog")).toContainText(help);
    await page.keyboard.press("Escape");
    expect(await stored(page, "open")).toMatchObject([{ variant }]);
  }
  const keys = await page.locator(".digit").evaluateAll((keys) => keys.map((key) => [key.offsetTop, getComputedStyle(key, "::before").clipPath]));
  expect(new Set(keys.map(([, shape]) => shape)).size).toBe(6);
  expect(keys.filter(([top]) => top === keys[0][0])).toHaveLength(3);
  await modes(page);
  await expect(page.getByRole("dialog").getByRole("button", { pressed: true })).toHaveText(/^Colours/);
  for (const [address, help] of [["think", /I guess, and you answer/], ["puzzle=1", /Secret035Your guess0241A0B/]]) {
    await visit(page, `#/numbers?${address}`);
    await button(page, "How to play").click();
    await expect(page.getByRole("dialog")).toContainText(help);
  }
});
