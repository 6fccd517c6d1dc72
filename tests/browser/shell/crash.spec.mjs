import { button, download, elsewhere, enter, expect, guess, guesses, test, upload, visit, winNumbers } from "../support.mjs";

test("a panic shows a message, and its export and reload lose nothing", async ({ page, browser, site, faults }) => {
  await enter(page, "#/numbers");
  await winNumbers(page);
  await visit(page, "#/numbers?secret=1358");
  await guess(page, "1426");
  await page.evaluate(() => {
    localStorage["bullpen.result.000000000001"] = '{"v":9}';
    // Without entropy no game can be dealt.
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
  });
  await page.goto("#/eggs");
  await expect(page.getByRole("alert")).toContainText("Something went wrong");
  const other = await elsewhere(browser, site);
  await enter(other, "#/settings");
  await upload(other, "Import", await download(page, "Export records"));
  await expect(other.getByRole("status")).toContainText("Added 1 game");
  await page.goBack();
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
  await expect(guesses(page)).toHaveCount(1);
  expect(faults.splice(0)).not.toEqual([]);
});
