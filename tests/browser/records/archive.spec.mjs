// The records in both stores. tests/native/records has each step and rule.

import { truncateSync, writeFileSync } from "node:fs";
import { asUnicode, fixture, manyGames, plant } from "../samples.mjs";
import { addPlayer, button, download, elsewhere, enter, expect, field, fillStorage, giveName, giveUp, guess, link, more, stored, test, upload, visit, winNumbers } from "../support.mjs";

const RECENT = 500;
const DENY_DATABASE = `indexedDB.open = () => { throw new DOMException("denied", "SecurityError"); };`;
/** It tells the host when it has refused one. */
const REFUSE_WRITES = `{
  const put = IDBObjectStore.prototype.put;
  let left = 50;
  IDBObjectStore.prototype.put = function (row) {
    const request = put.call(this, row);
    if (left-- === 0) {
      this.transaction.abort();
      fetch("/refused");
    }
    return request;
  };
}`;

const status = (page) => page.getByRole("status");
const history = (page) => page.getByRole("list", { name: "History" }).getByRole("link");
const resultsIn = (file) => Object.keys(JSON.parse(file).entries).filter((key) => key.startsWith("result."));

/** The names of one family of the database's rows. */
const archived = (page, family) =>
  page.evaluate(async (family) => {
    if ((await indexedDB.databases()).length === 0) return [];
    const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("bullpen.archive"));
    const names = await resultOf(database.transaction("entries").objectStore("entries").getAllKeys());
    database.close();
    return names.filter((name) => name.startsWith(`${family}.`));
  }, family);

/** Ann's games of Guess Numbers, which are a third of those in `manyGames`. */
async function expectPlayed(page, count) {
  await visit(page, "#/scores");
  await expect(page.getByRole("row").filter({ hasText: "Ann" }).getByRole("cell").first()).toHaveText(count.toLocaleString("en"));
}

async function startWith(page, sample) {
  await page.goto("./");
  await plant(page, sample);
  await page.reload();
  await giveName(page, "Ann");
}

async function expectMoved(page, results) {
  await expect.poll(async () => (await archived(page, "result")).length, { timeout: 60_000 }).toBe(results);
  await expect.poll(async () => (await stored(page, "result")).length).toBe(Math.min(results, RECENT));
  await expect.poll(() => stored(page, "replay")).toEqual([]);
}

for (const hasLocks of [true, false]) {
  test(`a full store moves whole through reloads and a second tab, ${hasLocks ? "with" : "without"} locks`, async ({ page, context }) => {
    if (!hasLocks) await context.addInitScript(() => delete Navigator.prototype.locks);
    await startWith(page, manyGames(6000));
    await fillStorage(page);
    const second = await context.newPage();
    await second.goto("./");
    for (const wait of [350, 450, 600]) await page.waitForTimeout(wait).then(() => page.reload());
    await expectMoved(page, 6000);
    await expectPlayed(second, 2000);
    await visit(page, "#/numbers?daily");
    await winNumbers(page);
    await expect(page.getByRole("alert")).toBeHidden();
    await expectMoved(page, 6001);
  });
}

test("a write that fails loses nothing, and the next visit moves the rest", async ({ page, site }) => {
  site.archivePrelude = REFUSE_WRITES;
  await startWith(page, manyGames(900));
  await expect.poll(() => site.requests).toContain("refused");
  // The page holds a lock until it has dealt with the failure.
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).held)).toEqual([]);
  expect([(await stored(page, "result")).length, await archived(page, "result")]).toEqual([900, []]);
  site.archivePrelude = "";
  await page.reload();
  await expectMoved(page, 900);
  await expectPlayed(page, 300);
});

test("results that appear in the store a second time are taken in once", async ({ page, context, site }) => {
  const { entries } = fixture("full-export-1");
  await startWith(page, { entries: Object.fromEntries(Object.entries(entries).filter(([key]) => key.startsWith("player."))) });
  const old = await context.newPage();
  await old.goto(`${site.url}icons/icon.svg`);
  for (let time = 0; time < 2; time++) {
    await plant(old, { entries: Object.fromEntries(Object.entries(entries).filter(([key]) => /^re(sult|play)\./.test(key))) });
    await expectMoved(page, 24);
    await expectPlayed(page, 1);
  }
  expect(await archived(page, "replay")).toHaveLength(18);
});

test("without IndexedDB everything works from the store", async ({ page, site }) => {
  site.archivePrelude = DENY_DATABASE;
  await enter(page, "#/settings");
  await upload(page, "Import", JSON.stringify(fixture("export-1")));
  await expect(status(page)).toContainText("Added 11 games");
  await upload(page, "Import", JSON.stringify(manyGames(40_000)));
  await expect(page.getByRole("alert")).toContainText("no room", { timeout: 60_000 });
  expect(resultsIn(await download(page, "Export"))).toHaveLength(11);
  await visit(page, "#/scores");
  await page.reload();
  await button(page, "Tanks").click();
  await history(page).first().click();
  await more(page);
  await expect(button(page, "Replay")).toBeVisible();
  expect([(await stored(page, "replay")).length > 0, await archived(page, "result")]).toEqual([true, []]);
});

test("a worker that cannot load is named as the cause, and tried again", async ({ page, site }) => {
  site.unavailable = "archive_bg.wasm";
  await enter(page, "#/numbers");
  await winNumbers(page);
  await visit(page, "#/settings");
  await button(page, "Export").click();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  site.unavailable = null;
  expect(resultsIn(await download(page, "Export"))).toHaveLength(1);
});

test("30,000 games arrive on the name form with progress, and leave again whole", async ({ page }) => {
  await page.goto("./");
  await upload(page, "Import", asUnicode(JSON.stringify(manyGames(30_000))));
  await expect(page.getByRole("progressbar", { name: "Adding the records" })).toHaveAttribute("value", /\d/, { timeout: 60_000 });
  await field(page, "Your name").pressSequentially("An");
  await expect(status(page)).toContainText("Added 30,000 games and 1 player", { timeout: 60_000 });
  await expect(field(page, "Your name")).toHaveValue("An");
  await button(page, "Ann").click();
  await expectPlayed(page, 10_000);
  await visit(page, "#/settings");
  await expect(page.getByText("Not exported yet.")).toBeVisible();
  await expect(page.getByText(/Room used: \d\.\d\sMB/)).toBeVisible();
  expect(resultsIn(await download(page, "Export"))).toHaveLength(30_000);
  await page.reload();
  await expect(page.getByText("Last exported")).toBeVisible();
});

test("a file past the limit is refused unread", async ({ page }, testInfo) => {
  const path = testInfo.outputPath("large.json");
  writeFileSync(path, "");
  truncateSync(path, 400_000_001);
  await enter(page, "#/settings");
  await page.getByLabel("Import", { exact: true }).setInputFiles(path);
  await expect(page.getByRole("alert")).toContainText("too large: the limit is 400 MB");
});

test("Back from a game deep in the history returns to its place", async ({ page }) => {
  await startWith(page, manyGames(3000));
  await expectMoved(page, 3000);
  await visit(page, "#/settings");
  await addPlayer(page, "Bo");
  await link(page, "Scoreboard").click();
  await button(page, "Ann").click();
  for (let shown = 20; shown < 220; shown += 20) {
    await expect(history(page)).toHaveCount(shown);
    await button(page, "Show more").click();
  }
  const game = history(page).nth(210);
  await game.scrollIntoViewIfNeeded();
  const [address, place] = [await game.getAttribute("href"), await game.boundingBox()];
  await game.click();
  await expect(page.locator(".result")).toBeVisible();
  await page.goBack();
  await expect(game).toBeFocused();
  expect([await game.getAttribute("href"), await game.boundingBox()]).toEqual([address, place]);
});

test("deleting replays, a player and the crash screen's export all reach the archive", async ({ page, browser, site }) => {
  await page.clock.setFixedTime("2028-01-01T12:00:00Z");
  const { entries } = fixture("export-1");
  const [played] = Object.entries(entries).find(([key, { variant }]) => key.startsWith("result.") && variant === "marathon-1");
  const copies = manyGames(900).entries;
  for (const [key, { variant }] of Object.entries(copies)) {
    if (variant === "marathon-1") copies[key.replace("result", "replay")] = entries[played.replace("result", "replay")];
  }
  await startWith(page, { entries: { ...entries, ...copies } });
  await expectMoved(page, 911);
  const replays = await archived(page, "replay");
  await page.evaluate(() => dispatchEvent(new Event("bullpen-panic")));
  const other = await elsewhere(browser, site);
  await other.goto("./");
  await upload(other, "Import", await download(page, "Export records"));
  await expect(status(other)).toContainText("Added 911 games and 2 players");
  expect(await archived(other, "replay")).toEqual(replays);

  await page.goto("#/settings");
  await page.reload();
  await button(page, "Delete old replays").click();
  await button(page, "Yes, delete").click();
  await expect(status(page)).toContainText("Deleted 150 replays");
  expect(await archived(page, "replay")).toHaveLength(replays.length - 150);
  await button(page, "Delete Ann").click();
  await button(page, "Yes, delete").click();
  await expect.poll(() => archived(page, "result")).toHaveLength(4);
  expect(await archived(page, "player")).toHaveLength(1);
});

test("the archive brings back a player whose keys are lost, even if they sign in first", async ({ page }) => {
  await startWith(page, manyGames(600));
  await expectMoved(page, 600);
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.startsWith("bullpen.")) localStorage.removeItem(key);
    sessionStorage.clear();
  });
  await page.reload();
  await giveName(page, "Ann");
  await expectPlayed(page, 200);
  await expect.poll(() => archived(page, "player")).toHaveLength(1);
});

test("an export waits only moments for another tab's lock, and can be tried again", async ({ page, context, site }) => {
  await enter(page, "#/settings");
  const other = await context.newPage();
  await other.goto(`${site.url}icons/icon.svg`);
  await other.evaluate(() => new Promise((held) => navigator.locks.request("bullpen.archive", () => new Promise(held))));
  await button(page, "Export").click();
  await expect(page.getByRole("alert")).toContainText("Another tab");
  await other.close();
  expect(String(await download(page, "Try again"))).toContain("Ann");
});

test("an export without the archive says that it is partial, also from the crash screen", async ({ page, site }) => {
  await startWith(page, fixture("export-1"));
  await expectMoved(page, 11);
  site.archivePrelude = DENY_DATABASE;
  await page.addInitScript(DENY_DATABASE);
  await page.evaluate(() => (localStorage[Object.keys(localStorage).find((key) => key.includes("statistics"))] = "{"));
  await page.goto("#/settings");
  await page.reload();
  for (const name of ["Export", "Export records"]) {
    const file = String(await download(page, name));
    expect([JSON.parse(file).partial, resultsIn(file).length, /^[\n -~]+$/.test(file)]).toEqual([true, 11, true]);
    await expect(page.getByRole("alert").filter({ hasText: "partial" })).toBeVisible();
    await page.evaluate(() => dispatchEvent(new Event("bullpen-panic")));
  }
});

test("a large export is not offered to the clipboard, and a share sheet that refuses is reported", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = () => Promise.reject(new DOMException("Permission denied", "NotAllowedError"));
  });
  await enter(page, "#/settings");
  await upload(page, "Import", JSON.stringify(manyGames(3000)));
  await expect(status(page)).toContainText("Added 3,000 games");
  await download(page, "Export");
  await button(page, "Send…").click();
  await expect(page.getByRole("alert")).toContainText("could not send");
  await expect(button(page, "Copy")).toBeHidden();
});

test("downloads have their media types, and an export can be copied or sent instead", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    const createObjectURL = URL.createObjectURL;
    URL.createObjectURL = (blob) => ((window.mediaType = blob.type), createObjectURL(blob));
    navigator.canShare = ({ files }) => files.every(({ type }) => type === "text/plain");
    navigator.share = async ({ files: [file] }) => void (window.sent = await file.text());
  });
  await startWith(page, fixture("export-1"));
  await visit(page, "#/settings");
  const file = String(await download(page, "Export"));
  expect(await page.evaluate(() => window.mediaType)).toBe("application/json");
  await button(page, "Copy").click();
  await expect(status(page)).toHaveText("Copied.");
  await button(page, "Send…").click();
  await expect.poll(() => page.evaluate(async () => [await navigator.clipboard.readText(), window.sent])).toEqual([file, file]);
  await visit(page, "#/scores");
  await button(page, "Falling Blocks").click();
  await history(page).first().click();
  await more(page);
  await download(page, "Save replay");
  expect(await page.evaluate(() => window.mediaType)).toBe("text/plain;charset=utf-8");
});

test("with storage full, whatever is newly unsaved gets a warning", async ({ page, site }) => {
  site.archivePrelude = DENY_DATABASE;
  const warning = page.getByRole("alert").filter({ hasText: "Storage is full" });
  await enter(page, "#/numbers?think");
  await fillStorage(page);
  for (const guessed of ["0123", /^(?!.*0123)/]) {
    await expect(page.locator(".question")).toContainText(/\d{4}/);
    await expect(page.locator(".question")).toContainText(guessed);
    await page.getByRole("textbox").fill("0A1B");
    await page.keyboard.press("Enter");
    await expect(warning).toBeVisible();
    await button(page, "Dismiss").click();
  }
  await visit(page, "#/numbers");
  await guess(page, "0123");
  await button(page, "Dismiss").click();
  await giveUp(page);
  await expect(warning).toBeVisible();
  await visit(page, "#/tanks?edit");
  await button(page, "My stages").click();
  await page.getByRole("textbox").fill("Moat");
  await button(page, "Save").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("lasts only until the page closes");
  await expect(page.getByText("Saved.")).toBeHidden();
});
