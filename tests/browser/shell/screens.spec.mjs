import { testScreens } from "../screens.mjs";
import { button, enter, expect, test, visit } from "../support.mjs";
import { shellLeg } from "./tour.mjs";

testScreens("shell", shellLeg);

test.describe("on a phone", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" }, hasTouch: true });

  test("nothing lies under a notch", async ({ page, context }) => {
    await page.setViewportSize({ width: 812, height: 375 });
    await (await context.newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 44, right: 44, top: 20, bottom: 21 } });
    await enter(page);
    const outside = () =>
      [...(document.querySelector("dialog[open]") ? document.querySelectorAll("dialog") : document.querySelectorAll(".play :is(a, button, .board, .stick)"))]
        .filter((part) => part.checkVisibility())
        .map((part) => [part.outerHTML.slice(0, 60), part.getBoundingClientRect()])
        .filter(([, { left, right, top, bottom }]) => left < 44 || right > 812 - 44 || top < 20 || bottom > 375 - 21)
        .map(([name]) => name);
    for (const game of ["numbers", "eggs", "blocks", "tanks"]) {
      await visit(page, `#/${game}`);
      await page.locator(`[data-game=${game}]`).waitFor();
      expect(await page.evaluate(outside)).toEqual([]);
      await button(page, "How to play").click();
      await expect(page.getByRole("dialog")).toBeVisible();
      expect(await page.evaluate(outside)).toEqual([]);
    }
  });
});
