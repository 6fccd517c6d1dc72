// Walks a leg of the tour in each language, and looks at each stop in several views.

import { axe, englishWords, missedByKeyboard } from "./access.mjs";
import { guideFor } from "./guide.mjs";
import { badBoard, badControls, badText, faintText, hiddenRow } from "./layout.mjs";
import { expect, setFontSize, test } from "./support.mjs";

const size = (width, height) => ({ width, height });
const PHONE = size(360, 640);
const PHONE_SIDEWAYS = size(667, 375);
const SMALLEST = size(320, 568);
const SMALLEST_SIDEWAYS = size(533, 300);
const TABLET = size(768, 1024);
const DESKTOP = size(1280, 720);

function layoutViews(sizes, ...moreChecks) {
  return sizes.map((viewport) => ({ viewport, checks: [hiddenRow, badBoard, badText, badControls, ...moreChecks] }));
}

/** English has two, since a page that has emulated touch never again believes that it has a mouse. */
const WALKS = {
  "in English, every screen passes axe and can be used by keyboard": {
    locale: "en-GB",
    hasTouch: false,
    views: [
      { viewport: PHONE, checks: [axe, faintText] },
      { viewport: DESKTOP, colorScheme: "dark", checks: [axe, faintText, badBoard, badText, badControls] },
      { viewport: PHONE, forcedColors: "active", checks: [missedByKeyboard] },
    ],
  },
  "in English, every screen is whole and within a finger's reach": {
    locale: "en-GB",
    hasTouch: true,
    views: [
      ...layoutViews([PHONE, TABLET, PHONE_SIDEWAYS]),
      ...layoutViews([SMALLEST, SMALLEST_SIDEWAYS], faintText),
      { ...layoutViews([PHONE])[0], fontSize: 32 },
    ],
  },
  "in Simplified Chinese, every screen is whole and translated": {
    locale: "zh-CN",
    hasTouch: true,
    views: layoutViews([SMALLEST, SMALLEST_SIDEWAYS], englishWords),
  },
  "in Traditional Chinese, every screen is whole and translated": {
    locale: "zh-TW",
    hasTouch: true,
    views: layoutViews([SMALLEST_SIDEWAYS, SMALLEST], englishWords),
  },
};

/** Waits for the page to hear of it, since some boards are then laid out anew. */
async function resize(page, viewport) {
  await page.evaluate(() => {
    window.resized = new Promise((resolve) => addEventListener("resize", () => setTimeout(resolve), { once: true }));
  });
  await page.setViewportSize(viewport);
  await page.evaluate(() => window.resized);
}

async function show(page, { viewport, colorScheme = "light", forcedColors = "none", fontSize = 16 }) {
  await page.emulateMedia({ colorScheme, forcedColors });
  await setFontSize(page, fontSize);
  if (viewport.width !== page.viewportSize().width) await resize(page, viewport);
}

/** Looks at the screen in each view, and leaves it in the first. */
async function complaintsAbout(page, views) {
  const complaints = [];
  for (const [index, { viewport, colorScheme = "light", fontSize = 16, checks }] of views.entries()) {
    for (const check of checks) {
      for (const complaint of await check(page)) complaints.push(`${viewport.width}×${viewport.height}, ${colorScheme}, ${fontSize} px: ${complaint}`);
    }
    await show(page, views[index + 1] ?? views[0]);
  }
  return complaints;
}

export function testScreens(area, leg) {
  for (const [title, { locale, hasTouch, views }] of Object.entries(WALKS)) {
    test.describe(area, () => {
      test.use({ locale, hasTouch, viewport: views[0].viewport, contextOptions: { reducedMotion: "reduce" } });

      test(title, async ({ page }) => {
        test.slow();
        const complaints = [];
        for await (const stop of leg(await guideFor(page))) {
          for (const complaint of await complaintsAbout(page, views)) complaints.push(`${stop} at ${complaint}`);
        }
        expect(complaints).toEqual([]);
      });
    });
  }
}
