import AxeBuilder from "@axe-core/playwright";
import { test } from "./support.mjs";
import { CONTROLS, expectNothingOnTour } from "./tour.mjs";

test.use({ contextOptions: { reducedMotion: "reduce" } });
test.describe.configure({ timeout: 300_000 });

async function axe(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

/** Controls that Tab never reaches, or reaches without showing it. */
async function missedByKeyboard(page) {
  const count = await page.evaluate((selector) => {
    const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll(`${selector}:not([tabindex='-1'])`);
    window.missed = new Set([...controls].filter((control) => control.checkVisibility()));
    // Past the last control the focus leaves the page, and may come back to the first only after the key is up.
    window.onkeydown = window.onkeyup = () => {
      const focused = document.activeElement;
      const isShown = (part) => part && getComputedStyle(part).outlineStyle !== "none";
      if ([focused, focused.closest("label"), focused.parentElement].some(isShown)) window.missed.delete(focused);
    };
    return window.missed.size;
  }, CONTROLS);
  for (let press = 0; press < count + 6; press++) await page.keyboard.press("Tab");
  return page.evaluate(() => [...window.missed].filter((control) => control.isConnected).map((control) => control.outerHTML.slice(0, 120)));
}

const VIEWS = {
  "on a phone, light": { colorScheme: "light" },
  "on a desktop, dark": { colorScheme: "dark", viewport: { width: 1280, height: 720 } },
  "on a phone, dark": { colorScheme: "dark" },
  "on a desktop, light": { colorScheme: "light", viewport: { width: 1280, height: 720 } },
};
for (const [view, options] of Object.entries(VIEWS)) {
  test.describe(view, () => {
    test.use(options);
    test("axe finds nothing on any screen", ({ page }) => expectNothingOnTour(page, axe));
  });
}

test("in forced colours, Tab reaches every control with a visible focus", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await expectNothingOnTour(page, missedByKeyboard);
});
