// Every screen, from the smallest phones up, in every language.

import { badBoard, badControls, badText } from "./layout.mjs";
import { button, enter, expect, test } from "./support.mjs";
import { expectNothingOnTour } from "./tour.mjs";

test.use({ contextOptions: { reducedMotion: "reduce" }, hasTouch: true });
test.describe.configure({ timeout: 300_000 });

/** Names of the product, of the tour's players and stage, of keys, and of things that have no other. */
const KEPT = /^(Bullpen|Ann|newcomer|with|name|of|many|words|Moat|English|Safari|iPhone|Esc|Enter|MBF|CSV|DAS|ARR|DCD|SDF|fumen|BV|kB|bullpen|json)$/;

async function english(page) {
  const words = await page.evaluate(() => {
    const labels = [...document.querySelectorAll("#app *")].flatMap((part) => ["aria-label", "title", "alt", "placeholder"].map((name) => part.getAttribute(name)));
    const fields = [...document.querySelectorAll("textarea, option")].map((part) => part.value.replace(/(http|v115@)\S+/, ""));
    return [document.title, document.body.innerText, ...labels, ...fields].join(" ").match(/[a-z]{2,}/gi);
  });
  return [...new Set(words)].filter((word) => !KEPT.test(word));
}

const SMALLEST = [[320, 568], [533, 300]];
const SIZES = { "en-GB": [...SMALLEST, [360, 640], [667, 375], [768, 1024]], "zh-CN": SMALLEST, "zh-TW": SMALLEST };
for (const [locale, sizes] of Object.entries(SIZES)) {
  for (const [width, height] of sizes) {
    test.describe(`${locale} at ${width}×${height}`, () => {
      test.use({ locale, viewport: { width, height } });
      const checks = [badText, badBoard, badControls, ...(locale === "en-GB" ? [] : [english])];
      test("every screen is whole and within a finger's reach", ({ page }) =>
        expectNothingOnTour(page, async () => (await Promise.all(checks.map((check) => check(page)))).flat()));
    });
  }
}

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
    await page.goto(`#/${game}`);
    await page.locator(`[data-game=${game}]`).waitFor();
    expect(await page.evaluate(outside)).toEqual([]);
    await button(page, "How to play").click();
    expect(await page.evaluate(outside)).toEqual([]);
  }
});
