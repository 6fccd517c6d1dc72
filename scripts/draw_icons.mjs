// Renders the PNG icons and the preview for chat apps from icon.svg: `node scripts/draw_icons.mjs`, after scripts/test has run once.

import { readFile } from "node:fs/promises";
import { chromium } from "../tests/browser/node_modules/@playwright/test/index.mjs";
import { ROOT, launchOptions } from "../tests/browser/site.mjs";

const browser = await chromium.launch(launchOptions);
// Square corners: each platform cuts its own shape.
const svg = (await readFile(`${ROOT}/assets/icons/icon.svg`, "utf8")).replace(' rx="20"', "");
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin:0;display:grid">${svg}`);
  await page.screenshot({ path: `${ROOT}/assets/icons/icon-${size}.png` });
}
const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
const tiles = [..."1358"].map((digit) => `<b style="width:104px;border:4px solid #ddd4bf;background:#fffdf8;border-radius:22px;text-align:center">${digit}</b>`);
await page.setContent(`
  <body style="margin:0;height:630px;display:flex;align-items:center;justify-content:center;gap:10px;background:#fde4d4;color:#23201a;font:bold 64px/104px sans-serif">
    <div style="width:420px">${svg}</div>
    <div>
      <div style="font-size:124px;letter-spacing:-4px;margin-bottom:40px">Bullpen</div>
      <div style="display:flex;gap:12px">${tiles.join("")}<span style="margin-left:16px"><span style="color:#b8401c">2A</span><span style="color:#1f5fa8">2B</span></span></div>
    </div>`);
await page.screenshot({ path: `${ROOT}/assets/icons/preview.png` });
await browser.close();
