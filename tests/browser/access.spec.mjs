import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support.mjs";
import { tour } from "./tour.mjs";

test.use({ contextOptions: { reducedMotion: "reduce" } });
test.describe.configure({ timeout: 300_000 });

/** Gathers `look`'s complaints about every screen, and expects none. */
async function expectNothingOnTour(page, look) {
  const complaints = [];
  for await (const stop of tour(page)) complaints.push(...(await look(page)).map((complaint) => `${stop}: ${complaint}`));
  expect(complaints).toEqual([]);
}

async function axe(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

const CONTROLS = ":is(a[href], button, input, select, textarea, [tabindex='0']):not([inert] *, :disabled)";

/** Controls that cannot be scrolled into view and hit, a page that scrolls sideways, and figures that run into each other. */
const outOfReach = (page) =>
  page.evaluate((selector) => {
    const controls = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)];
    const isHidden = (control) => {
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      return !(control.closest("label") ?? control).contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const wide = [...document.querySelectorAll("html, main, dialog, dd, td")].filter((box) => box.scrollWidth > box.clientWidth + 1);
    return [...wide, ...controls.filter((control) => control.checkVisibility()).filter(isHidden)].map((part) => part.outerHTML.slice(0, 120));
  }, CONTROLS);

/** Controls that Tab never reaches, or reaches without showing it. */
async function missedByKeyboard(page) {
  const count = await page.evaluate((selector) => {
    const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll(`${selector}:not([tabindex='-1'])`);
    window.missed = new Set([...controls].filter((control) => control.checkVisibility()));
    window.onkeyup = () => {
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

const SIZES = { "a small phone": [320, 568], "a phone on its side, or a desktop at 200% zoom": [640, 360], "a tablet": [768, 1024] };
for (const [size, [width, height]] of Object.entries(SIZES)) {
  test(`every control is within reach on ${size}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await expectNothingOnTour(page, outOfReach);
  });
}

test("in forced colours, Tab reaches every control with a visible focus", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await expectNothingOnTour(page, missedByKeyboard);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  /** Names of the product, of the sample's player and stage, of keys, and of things that have no other. */
  const KEPT = /^(Bullpen|Ann|Moat|English|Safari|iPhone|Esc|MBF|BV|kB|bullpen|json)$/;

  const english = async (page) => {
    const words = await page.evaluate(() => {
      const labels = [...document.querySelectorAll("#app *")].flatMap((part) => ["aria-label", "title", "alt", "placeholder"].map((name) => part.getAttribute(name)));
      const fields = [...document.querySelectorAll("textarea, option")].map((part) => part.value.replace(/http\S+/, ""));
      return [document.title, document.body.innerText, ...labels, ...fields].join(" ").match(/[a-z]{2,}/gi);
    });
    return [...new Set(words)].filter((word) => !KEPT.test(word));
  };

  test("no screen has English left in it, or a control out of reach", ({ page }) =>
    expectNothingOnTour(page, async () => [...(await english(page)), ...(await outOfReach(page))]));
});
