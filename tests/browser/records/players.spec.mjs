import { addPlayer, button, download, elsewhere, enter, expect, field, fillStorage, giveName, giveUp, guess, guesses, link, openGame, stored, test, upload, visit, winNumbers } from "../support.mjs";

const row = (page, name) => page.getByRole("row").filter({ hasText: name }).getByRole("cell");

async function miss(page) {
  const { start } = await openGame(page, "numbers");
  await guess(page, [...start].reverse().join(""));
}

test("a visit outlasts a reload, and an unfinished game waits for its player", async ({ page }) => {
  await enter(page, "#/", "Émile <b>");
  await page.keyboard.press("1");
  await winNumbers(page);
  await page.reload();
  await giveUp(page);
  await button(page, "New game").click();
  await miss(page);
  await link(page, "Back to the menu").click();
  await expect(link(page, "Continue")).toBeVisible();
  await page.keyboard.press("0");
  await expect(page.getByText("Émile <b>, you played 2 games of Guess Numbers: 1 win, 1 loss.")).toBeVisible();
  await expect(page.getByRole("region", { name: "Lifetime" })).toContainText("50%");
  await button(page, "Done").click();
  await giveName(page, "小明");
  await expect(link(page, "Continue")).toBeHidden();
  await button(page, "Exit").click();
  await button(page, "Done").click();
  await giveName(page, "  e\u0301MILE <B> ");
  await link(page, "Continue").click();
  await expect(guesses(page)).toHaveCount(1);
  await winNumbers(page);
  await visit(page, "#/");
  await button(page, "Exit").click();
  await expect(page.getByText("Émile <b>, you played 1 game of Guess Numbers: 1 win, 0 losses.")).toBeVisible();
});

test("players are added, switched, renamed and deleted", async ({ page }) => {
  await page.goto("./#/settings");
  await field(page, "Your name").fill("x".repeat(41));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("40 characters");
  await field(page, "Your name").fill("\u3164");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("Please type a name.");
  await giveName(page, "Ann");
  await addPlayer(page, "Bo");
  await link(page, "Settings").click();
  await button(page, "Rename Ann").click();
  await expect(field(page, "New name")).toBeFocused();
  await page.keyboard.type("bo");
  await expect(field(page, "New name")).toHaveValue("bo");
  await button(page, "Save").click();
  await expect(page.getByRole("alert")).toContainText("already has that name");
  await field(page, "New name").fill("Anna");
  await button(page, "Save").click();
  await button(page, "Switch to Anna").click();
  await link(page, "Anna: change player").click();
  await button(page, "Delete Bo").click();
  await button(page, "Yes, delete").click();
  expect((await stored(page, "player")).map((player) => player.value)).toEqual(["Anna"]);
});

test("the scoreboard has figures, a chart, and a history that opens games", async ({ page }) => {
  await enter(page, "#/numbers");
  await giveUp(page);
  await button(page, "New game").click();
  await miss(page);
  await winNumbers(page);
  await visit(page, "#/scores");
  await expect(row(page, "Ann")).toHaveText(["2", "1", "1", "50%", "2.00", "1", "1"]);
  await expect(page.getByRole("img", { name: "2 guesses: 1 win" })).toBeVisible();
  await page.getByRole("link", { name: "Won in 2" }).click();
  await expect(guesses(page)).toHaveCount(2);
});

test("an export merges elsewhere with its streak, and a bad file changes nothing", async ({ page, browser, site }) => {
  await enter(page, "#/numbers");
  await winNumbers(page);
  await visit(page, "#/settings");
  const file = await download(page, "Export");
  const other = await elsewhere(browser, site);
  await enter(other, "#/numbers", "ANN");
  await winNumbers(other);
  await visit(other, "#/settings");
  for (const [content, cause] of [["a,b", "not a Bullpen export"], [file.subarray(0, 90), "cut off"]]) {
    await upload(other, "Import", content);
    await expect(other.getByRole("alert")).toContainText(cause);
  }
  for (const added of ["1 game and 0 players", "0 games"]) {
    await upload(other, "Import", `\uFEFF${file}`);
    await expect(other.getByRole("status")).toContainText(added);
  }
  await visit(other, "#/scores");
  await expect(row(other, "ANN")).toHaveText(["2", "2", "0", "100%", "1.00", "2", "2"]);
});

test("two tabs share a game and count it once", async ({ page, context }) => {
  await enter(page, "#/numbers");
  const other = await context.newPage();
  await other.goto("./#/numbers");
  await miss(page);
  await expect(guesses(other)).toHaveCount(1);
  await winNumbers(other);
  await expect(page.getByText("You're great!")).toBeVisible();
  await button(page, "New game").click();
  await winNumbers(page);
  await visit(other, "#/");
  await button(other, "Exit").click();
  await expect(other.getByText("2 games of Guess Numbers: 2 wins, 0 losses.")).toBeVisible();
});

test("with storage denied the game plays, says so and exports", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await enter(page, "#/numbers");
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await giveUp(page);
  await visit(page, "#/settings");
  expect(String(await download(page, "Export"))).toContain('"moves":"quit"');
});

test("with storage full or corrupt the game plays, says so and overwrites nothing", async ({ page }) => {
  await enter(page, "#/numbers");
  const key = await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("bullpen.open."));
    localStorage[key] = "{broken";
    return key;
  });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("1 saved entry could not be read");
  await fillStorage(page);
  await giveUp(page);
  await expect(page.getByText("Storage is full")).toBeVisible();
  await visit(page, "#/scores");
  await expect(row(page, "Ann").first()).toHaveText("1");
  expect(await page.evaluate((key) => localStorage[key], key)).toBe("{broken");
});

test("the browser is asked once to keep the records, and the settings warn about Safari", async ({ page }) => {
  await page.addInitScript(() => (StorageManager.prototype.persist = async () => void (sessionStorage.asked = `${sessionStorage.asked ?? ""}!`)));
  await enter(page, "#/numbers");
  for (let game = 0; game < 2; game++) {
    await winNumbers(page);
    await page.reload();
  }
  expect(await page.evaluate(() => sessionStorage.asked)).toBe("!");
  await visit(page, "#/settings");
  await expect(page.getByText(/seven days.*export before you install/)).toBeVisible();
});
