// Takes the README's pictures of the site in dist/.

import { chromium } from "../tests/browser/node_modules/@playwright/test/index.mjs";
import { ROOT, launchOptions, serve } from "../tests/browser/site.mjs";
import { tour } from "../tests/browser/tour.mjs";

const [site, browser] = [await serve(), await chromium.launch(launchOptions)];

/** Puts some stops of the tour side by side, each in its theme. */
async function take(name, viewport, themes) {
  const page = await browser.newPage({ baseURL: site.url, viewport, locale: "en-GB", reducedMotion: "reduce" });
  const pictures = [];
  for await (const stop of tour(page)) {
    if (!themes[stop]) continue;
    await page.emulateMedia({ colorScheme: themes[stop] });
    await page.mouse.move(0, 0);
    pictures.push(`<img style="border-radius:16px" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`);
  }
  const sheet = await browser.newPage();
  await sheet.setContent(`<main style="display:flex;gap:16px;width:max-content;padding:16px;background:#8b8574">${pictures.join("")}`);
  await sheet.locator("main").screenshot({ path: `${ROOT}/docs/pictures/${name}.png` });
}

await take("phone", { width: 360, height: 640 }, { menu: "light", numbers: "light", eggs: "light", blocks: "dark", tanks: "dark" });
await take("desktop", { width: 1100, height: 700 }, { "numbers-review": "dark" });
await browser.close();
site.stop();
