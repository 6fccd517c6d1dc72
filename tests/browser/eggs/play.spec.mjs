import { asUnicode } from "../samples.mjs";
import { button, coach, download, elsewhere, enter, expect, expectToFit, field, figure, modes, more, moreModes, openGame, options, sharedLink, stopClock, stored, test, upload, visit } from "../support.mjs";

const egg = (page, row, column) => page.getByRole("gridcell", { name: `row ${row}, column ${column}:` });
const shows = (page, row, column, what) => expect(egg(page, row, column)).toHaveAttribute("aria-label", `row ${row}, column ${column}: ${what}`);

function mbf(rows) {
  const bones = rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "*" ? [x, y] : [])));
  return Buffer.from([rows[0].length, rows.length, 0, bones.length / 2, ...bones]);
}

const SMALL = ["....", "....", "..*.", "*..."];

async function playField(page, rows) {
  await enter(page, "#/eggs");
  await moreModes(page);
  await upload(page, "Import MBF", mbf(rows));
  await expect(page.getByText("no guarantee")).toBeVisible();
  await expect(page.getByRole("gridcell")).toHaveCount(rows.join("").length);
}

async function playCustom(page, width, height, bones) {
  await moreModes(page);
  for (const [name, value] of Object.entries({ Width: width, Height: height, Bones: bones })) await field(page, name).fill(String(value));
  await button(page, "Play custom").click();
}

async function centre(cell) {
  const { x, y, width, height } = await cell.boundingBox();
  return [x + width / 2, y + height / 2];
}

test.describe("with a mouse", () => {
  test.use({ viewport: { width: 1200, height: 760 } });

  test("flags protect eggs, and a bone ends the game with the truth shown", async ({ page }) => {
    await playField(page, SMALL);
    await expect(page.getByRole("grid", { name: "Eggs" })).toHaveCSS("cursor", /hammer/);
    await egg(page, 1, 1).click();
    await shows(page, 3, 2, "2");
    await egg(page, 4, 4).click({ button: "right" });
    await egg(page, 4, 4).click();
    await shows(page, 4, 4, "flag");
    await expect(figure(page, "Bones")).toHaveText("1");
    await egg(page, 3, 3).click();
    await expect(page.getByText("A bone! Game over")).toBeVisible();
    await shows(page, 4, 1, "bone");
    await shows(page, 4, 4, "wrong flag");
    await expect(page.locator(".result")).toContainText(/The ringed egg was safe.*Safe: row/);
  });

  for (const way of ["click", "middle", "both"]) {
    test(`a chord by ${way}`, async ({ page }) => {
      await playField(page, SMALL);
      await egg(page, 1, 1).click();
      await egg(page, 3, 3).click({ button: "right" });
      await page.mouse.move(...(await centre(egg(page, 2, 4))));
      const buttons = { click: ["left"], middle: ["middle"], both: ["right", "left"] }[way];
      for (const button of buttons) await page.mouse.down({ button });
      await shows(page, 3, 4, "egg");
      for (const button of buttons) await page.mouse.up({ button });
      await shows(page, 3, 4, "1");
    });
  }

  test("eggs and the restart button act on release, so sliding off cancels", async ({ page }) => {
    await playField(page, SMALL);
    await egg(page, 1, 1).click();
    for (const target of [egg(page, 3, 3), button(page, "New game")]) {
      await page.mouse.move(...(await centre(target)));
      await page.mouse.down();
      await expect(page.locator(".pressed, button:active")).toHaveCount(1);
      await page.mouse.move(...(await centre(egg(page, 4, 1))));
      await page.mouse.up();
      await expect(figure(page, "Bones")).toHaveText("2");
      await shows(page, 4, 1, "egg");
      await shows(page, 3, 3, "egg");
    }
  });

  test("a won game is recorded, replayed, exported and tried again", async ({ page }) => {
    await enter(page, "#/eggs");
    await egg(page, 5, 8).click();
    await shows(page, 5, 8, "0");
    const bits = Buffer.from((await openGame(page, "eggs")).start.split(":")[1], "base64url");
    await page.reload();
    await shows(page, 5, 8, "0");
    const safe = [...Array(160).keys()].filter((cell) => !((bits[cell >> 3] >> (cell & 7)) & 1));
    for (const cell of safe) {
      const whole = page.locator(`#egg-${cell}[aria-label$=egg]`);
      if ((await whole.count()) === 0) continue;
      await whole.click();
      await whole.waitFor({ state: "detached" });
    }
    await expect(page.getByText("You're great!")).toBeVisible();
    await expect(page.locator("#result")).toHaveText(/^[\d.]+ s/);
    await expect(page.locator(".result")).toContainText(/Gold|Silver.*Next: Gold at 40 s/);
    await more(page);
    await expect(page.locator(".result")).toContainText(/3BV\/s.*Efficiency.*Left clicks.*Chords.*Bests for this size: [\d.]+ s, [\d.]+ 3BV\/s, \d+%/);
    await visit(page, "#/scores");
    await button(page, "Eggs and Bones").click();
    await page.getByRole("link", { name: "Won in" }).click();
    await more(page);
    await button(page, "Replay").click();
    await page.getByRole("slider").fill("0");
    await shows(page, 5, 8, "egg");
    await page.getByRole("slider").fill("1");
    await shows(page, 5, 8, "0");
    await button(page, "Close replay").click();
    await moreModes(page);
    expect([...(await download(page, "Export MBF")).subarray(0, 4)]).toEqual([16, 10, 0, 25]);
    await page.keyboard.press("Escape");
    await more(page);
    await button(page, "Try again").click();
    await expect(page.getByText("Start from the marked egg. The mark is at row 5, column 8")).toBeVisible();
    await visit(page, "#/");
    await button(page, "Exit").click();
    await expect(page.getByText("Ann, you played 1 game of Eggs and Bones: 1 win, 0 losses.")).toBeVisible();
  });
});

test("the keyboard plays, and hints explain without trusting flags", async ({ page }) => {
  await playField(page, ["..", "..", "*.", "..", ".."]);
  for (const key of ["ArrowDown", "Enter", "ArrowDown", "ArrowDown", "ArrowDown", "f", "h"]) await page.keyboard.press(key);
  await shows(page, 4, 1, "flag");
  await expect(coach(page)).toContainText(/Safe: row 4, column 1\. The ringed flag is wrong.*The counter shows 0\. With 1 more for unproven flags, 1 bone is left\. A needs 1 bone/);
  await expect(page.locator(".proof")).toHaveCount(1);
  for (const key of ["ArrowDown", " ", "h"]) await page.keyboard.press(key);
  await expect(coach(page)).toContainText("Safe: row 4, column 1");
  for (const key of ["f", "Enter", "h"]) await page.keyboard.press(key);
  await expect(coach(page)).toContainText(/No egg is certainly safe.*50%/);
  await expect(egg(page, 3, 2)).toHaveAttribute("title", "50%");
  await egg(page, 3, 1).click();
  await expect(page.getByText("you had to guess")).toBeVisible();
});

test("the review opens at the fatal crack, shows odds, and goes on as practice", async ({ page }) => {
  await playField(page, SMALL);
  await egg(page, 1, 1).click();
  await egg(page, 3, 3).click();
  await more(page);
  await button(page, "Review").click();
  await expect(coach(page)).toContainText(/Safe: row.*A needless guess.*The ringed egg was safe.*A is at row.*Lesson: What a number means/);
  await expect(egg(page, 3, 3)).toHaveClass(/clicked/);
  await button(page, "Odds").click();
  await expect(egg(page, 3, 3)).toHaveAttribute("title", /%$/);
  await button(page, "Play from here").click();
  await egg(page, 3, 3).click();
  await button(page, "Undo").click();
  await page.reload();
  await shows(page, 1, 1, "0");
  await shows(page, 3, 3, "egg");
  await modes(page);
  await options(page);
  await expect(page.getByRole("checkbox")).not.toBeChecked();
  await more(page);
  await upload(page, "Import MBF", mbf(SMALL));
  await shows(page, 1, 1, "egg");
});

for (const [width, height] of [[360, 640], [667, 375], [1024, 700]]) {
  test(`a graded expert field stays put through hints and settings at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await enter(page, "#/eggs");
    await modes(page);
    for (const name of ["Options", "Several", "Live", "Plain", "Expert"]) await page.getByRole("button", { name }).click();
    await expect(page.locator("#egg-479")).toBeAttached();
    const place = async () => [await page.locator(".board").boundingBox(), (await page.getByRole("grid").boundingBox()).width];
    const first = await place();
    await page.locator("#egg-0").click();
    await expect(page.locator(".strip")).toContainText(/1\+0\+0/);
    expect((await openGame(page, "eggs")).variant).toBe("30x16x99g3");
    expect(await place()).toEqual(first);
    await button(page, "Hint").click();
    await page.locator("[data-letter], .proof").first().waitFor();
    expect(await place()).toEqual(first);
    await button(page, "Close").click();
    await expect(coach(page)).toBeHidden();
    expect(await place()).toEqual(first);
  });
}

test("a lesson answers a wrong move on the field", async ({ page }) => {
  await enter(page, "#/eggs?learn");
  await page.getByRole("list", { name: "Lessons" }).getByRole("link", { name: "The 1-1 pattern" }).click();
  await egg(page, 3, 1).click();
  await expect(page.getByRole("alert")).toContainText("We can't know that egg yet");
  await shows(page, 3, 1, "egg");
  await egg(page, 3, 3).click();
  await button(page, "Next").click();
  await expect(page.getByRole("row")).toHaveCount(5);
});

test("a hard hint shows one step at a time, each with its own letters", async ({ page }) => {
  await playField(page, ["....", "....", ".**.", "*..*"]);
  await egg(page, 1, 1).click();
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("The ringed egg is safe. 1/2 The 1-2 pattern. A needs 2 bones. B allows only 1");
  await expect(page.locator("[data-letter]")).toHaveCount(2);

  await moreModes(page);
  await upload(page, "Import MBF", mbf([..."*.*.."]));
  await expect(page.getByRole("gridcell")).toHaveCount(5);
  await egg(page, 2, 1).click();
  await egg(page, 1, 1).click({ button: "right" });
  await egg(page, 3, 1).click({ button: "right" });
  await button(page, "Hint").click();
  await expect(coach(page)).toContainText("The counter shows 0 bones left.");
  await egg(page, 3, 1).click({ button: "right" });
  await egg(page, 1, 1).click();
  await egg(page, 3, 1).click();
  await more(page);
  await button(page, "Review").click();
  await expect(coach(page)).toContainText("1/2 A needs 2 bones");
  await button(page, "Next step").click();
  await expect(coach(page)).toContainText("2/2 The counter shows 1. Less 1 from the steps so far, that leaves 0.");
  await expect(page.locator("[data-letter]")).toHaveCount(0);
});

const eggWidth = async (page) => (await page.locator("#egg-0").boundingBox()).width;

test("buttons and keys zoom, and a reload keeps it", async ({ page }) => {
  await enter(page, "#/eggs");
  const first = await eggWidth(page);
  await button(page, "Zoom in").click();
  await page.keyboard.press("+");
  await expect.poll(() => eggWidth(page)).toBeGreaterThan(1.35 * first);
  await page.reload();
  await expect.poll(() => eggWidth(page)).toBeGreaterThan(1.35 * first);
  await button(page, "Zoom out").click();
  await page.keyboard.press("-");
  await expect.poll(() => eggWidth(page)).toBe(first);
});

test("the timer starts at the first crack, and rests with the field covered while hidden", async ({ page }) => {
  const setHidden = (hidden) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  // A page that is shown again looks for an update, which Playwright's stand-in for a blocked service worker cannot do.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  await page.clock.install();
  await enter(page, "#/eggs");
  await expectToFit(page);
  await expect(page.getByRole("row")).toHaveCount(16);
  await page.clock.fastForward(120_000);
  await egg(page, 8, 5).click();
  await page.clock.fastForward(60_000);
  await expect(figure(page, "Time")).toHaveText(/^1:0/);
  await setHidden(true);
  await expect(page.getByRole("grid")).toBeHidden();
  await page.clock.fastForward(300_000);
  await setHidden(false);
  await page.reload();
  await expect(figure(page, "Time")).toHaveText(/^1:[01]/);
  await button(page, "New game").click();
  await expect(figure(page, "Time")).toHaveText("0:00");
  expect(await stored(page, "result")).toHaveLength(1);
});

test("a density with no guess-free field says so and offers an ordinary one", async ({ page }) => {
  await enter(page, "#/eggs");
  await playCustom(page, 100, 100, 9992);
  await expect(page.getByRole("alert")).toContainText("from 1 to 9,991");
  await upload(page, "Import MBF", mbf(SMALL).subarray(0, 7));
  await expect(page.getByRole("alert").last()).toContainText("cut off");
  await page.keyboard.press("Escape");
  await playCustom(page, 100, 100, 5000);
  // However fast the machine, its second is soon over.
  await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 100);
  });
  await page.locator("#egg-303").click();
  await expect(page.getByText("No guess-free field")).toBeVisible();
  await page.getByText("Play an ordinary field").click();
  await expect(page.locator("#egg-303")).toHaveAttribute("aria-label", /: 0$/);
  expect((await openGame(page, "eggs")).variant).toBe("100x100x5000r");
  await expect(page.getByText("just this one is random")).toBeVisible();
  await button(page, "New game").click();
  await expect.poll(async () => (await openGame(page, "eggs")).variant).toBe("100x100x5000");
});

test("a field opens from hexadecimal text, pasted or in a file", async ({ page }) => {
  const paste = async (text) => {
    await field(page, "MBF as text").fill(text);
    await button(page, "Open it").click();
  };
  await enter(page, "#/eggs");
  await moreModes(page);
  await paste("four by four");
  await expect(page.getByRole("alert")).toContainText("not MBF text");
  await paste("04 04 00 01 02 03");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await moreModes(page);
  await upload(page, "Import MBF", asUnicode("05 04 00 01\r\n02 03\r\n"));
  await expect(page.getByRole("gridcell")).toHaveCount(20);
});

test("Undo on a zoomed field keeps the struck egg in view", async ({ page }) => {
  await playField(page, [...Array(19).fill(".".repeat(20)), ".".repeat(18) + "**"]);
  for (let step = 0; step < 4; step++) await button(page, "Zoom in").click();
  await egg(page, 19, 19).click();
  await egg(page, 20, 20).click();
  await button(page, "Undo").click();
  await shows(page, 20, 20, "egg");
  await page.reload();
  await expect(egg(page, 20, 20)).toBeInViewport();
});

test("a phone shows the daily's whole field, also under two lines about a friend and a late start", async ({ page, browser, site }) => {
  await enter(page, "#/eggs?daily=2026-03-01");
  await page.locator("#eggs .target").click();
  while (!(await button(page, "Share").isVisible())) await page.getByRole("gridcell", { name: /egg$/ }).first().click();
  await button(page, "Share").click();
  const friend = await elsewhere(browser, site, { viewport: page.viewportSize(), hasTouch: true });
  await enter(friend, new URL(await sharedLink(page)).hash, "Bo");
  await expect(friend.getByText(/Against Ann.*late/)).toBeVisible();
  for (const row of [1, 16]) await expect(egg(friend, row, 1)).toBeInViewport({ ratio: 1 });
});

test("the daily is one field for everyone, started from its marked egg", async ({ page, browser, site }) => {
  const other = await elsewhere(browser, site, { timezoneId: "Europe/London" });
  for (const player of [page, other]) await enter(player, "#/eggs?daily");
  expect((await openGame(page, "eggs")).start).toBe((await openGame(other, "eggs")).start);
  await page.locator(".egg:not(.target)").first().click();
  await expect(page.getByRole("alert")).toContainText("Start from the marked egg");
  await page.locator(".target").click();
  await expect(page.locator(".open").first()).toBeVisible();
});

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true });

  test.beforeEach(({ page }) => page.clock.install());

  /** On a stopped clock, so that a slow machine cannot turn a tap into a hold. */
  async function touch(page, cell, millis, { slide = 0, during } = {}) {
    const browser = await page.context().newCDPSession(page);
    const [x, y] = await centre(cell);
    const send = (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
    await stopClock(page);
    await send("touchStart", { x, y });
    if (slide) for (const up of [slide / 2, slide]) await send("touchMove", { x, y: y - up });
    await page.clock.runFor(millis);
    await during?.();
    await send("touchEnd");
    await page.clock.resume();
  }

  test("a tap cracks, a hold flags once, and a hold cut short does nothing", async ({ page }) => {
    await page.addInitScript(() => (navigator.vibrate = () => (window.pulses = (window.pulses ?? 0) + 1)));
    await playField(page, SMALL);
    await touch(page, egg(page, 1, 1), 60);
    await shows(page, 1, 1, "0");
    await touch(page, egg(page, 3, 3), 330);
    await shows(page, 3, 3, "egg");
    for (const [row, column, isAndroid] of [[3, 3, true], [4, 1, false]]) {
      const during = async () => {
        await shows(page, row, column, "flag");
        if (isAndroid) await egg(page, row, column).dispatchEvent("contextmenu");
      };
      await touch(page, egg(page, row, column), 700, { during });
    }
    await expect(figure(page, "Bones")).toHaveText("0");
    await button(page, "Flag").tap();
    await touch(page, egg(page, 4, 4), 60);
    await shows(page, 4, 4, "flag");
    expect(await page.evaluate(() => window.pulses)).toBe(2);
  });

  test("a pen with its barrel button held sets a flag", async ({ page }) => {
    await playField(page, SMALL);
    const [browser, [x, y]] = [await page.context().newCDPSession(page), await centre(egg(page, 3, 3))];
    for (const [type, buttons] of [["mousePressed", 2], ["mouseReleased", 0]]) {
      await browser.send("Input.dispatchMouseEvent", { type, x, y, pointerType: "pen", button: "right", buttons, clickCount: 1 });
    }
    await shows(page, 3, 3, "flag");
  });

  test("a pinch zooms the field about the fingers and not the page, and cracks nothing", async ({ page }) => {
    await enter(page, "#/eggs");
    await playCustom(page, 30, 30, 99);
    await page.locator("#egg-899").waitFor();
    const [first, [x, y]] = [await eggWidth(page), await centre(egg(page, 2, 4))];
    const browser = await page.context().newCDPSession(page);
    const fingers = (type, reach) => browser.send("Input.dispatchTouchEvent", { type, touchPoints: reach ? [{ x: x - reach, y, id: 0 }, { x: x + reach, y, id: 1 }] : [] });
    await fingers("touchStart", 40);
    for (const reach of [50, 60, 70, 80]) await fingers("touchMove", reach);
    await fingers("touchEnd");
    await expect.poll(() => eggWidth(page)).toBeGreaterThan(1.6 * first);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    const [laterX, laterY] = await centre(egg(page, 2, 4));
    expect(Math.hypot(laterX - x, laterY - y)).toBeLessThan(first);
    await expect(page.locator(".open, .flag")).toHaveCount(0);
  });

  test("scrolling a large field cracks nothing", async ({ page }) => {
    await enter(page, "#/eggs");
    await playCustom(page, 30, 30, 99);
    await touch(page, egg(page, 12, 5), 100, { slide: 120 });
    await expect.poll(() => page.locator(".board").evaluate((board) => board.scrollTop)).toBeGreaterThan(0);
    await expect(page.locator(".open, .flag")).toHaveCount(0);
  });
});
