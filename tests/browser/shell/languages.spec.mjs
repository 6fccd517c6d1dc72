import { addPlayer, button, cached, enter, expect, field, test } from "../support.mjs";

test.describe("without the offline cache", () => {
  test.use({ serviceWorkers: "block", locale: "zh-CN" });

  test("only the language in use is loaded, once, and another that fails to load is explained", async ({ page, site }) => {
    const files = [];
    page.on("request", (request) => files.push(...(request.url().match(/languages\/.*/) ?? [])));
    await page.goto("./");
    await field(page, "你的名字").fill("Ann");
    await expect(button(page, "English")).toBeVisible();
    expect(files).toEqual(["languages/zh.json"]);
    site.unavailable = "en.json";
    await button(page, "English").click();
    await expect(page.getByRole("alert")).toContainText("语言");
    site.unavailable = null;
    for (const name of ["简体中文", "English"]) await button(page, name).click();
    await expect(field(page, "Your name")).toHaveValue("Ann");
    await expect(page.getByRole("alert")).toBeHidden();
  });

  test("a first language that fails to load is explained in that language", async ({ page, site }) => {
    site.unavailable = "zh.json";
    await page.goto("./");
    await expect(page.getByRole("alert")).toHaveText("游戏加载失败。请检查网络后刷新页面。", { useInnerText: true });
  });
});

test("the language can be changed offline", async ({ page, site }) => {
  await enter(page, "#/settings");
  await cached(page);
  site.stop();
  await button(page, "简体中文").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("设置");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
});

test("names are in the order of the player's language", async ({ page }) => {
  await enter(page, "#/settings", "Zoe");
  for (const name of ["Player 10", "Émile", "Player 9", "adam"]) {
    await addPlayer(page, name);
    await page.getByRole("link", { name: "Settings" }).click();
  }
  await expect(page.getByRole("listitem")).toHaveText([/^adam/, /^Émile/, /^Player 9/, /^Player 10/, /^Zoe/]);
});
