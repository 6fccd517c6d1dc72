// The benchmarks in Chromium, against dist/. scripts/bench runs them; arguments name the ones wanted.

import { chromium } from "../../tests/browser/node_modules/@playwright/test/index.mjs";
import { launchOptions, serve } from "../../tests/browser/site.mjs";
import { enter } from "../../tests/browser/support.mjs";
import { frames, resume } from "./realtime.mjs";
import { bull } from "./bull.mjs";
import { coach } from "./coach.mjs";
import { eggs } from "./eggs.mjs";
import { arriving } from "./first-visit.mjs";
import { leaks, leftovers, loading, records } from "./product.mjs";

const BENCHMARKS = { arriving, coach, eggs, bull, frames, resume, loading, records, leftovers, leaks };

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = wanted.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}

const [site, browser] = [await serve(), await chromium.launch(launchOptions)];
try {
  for (const name of wanted) {
    console.log(`${name}, in Chromium ${browser.version()}`);
    const context = await browser.newContext({ baseURL: site.url, locale: "en-GB", viewport: { width: 1280, height: 720 } });
    const page = await context.newPage();
    await enter(page);
    await BENCHMARKS[name](page, site);
    await context.close();
  }
} finally {
  await browser.close();
  site.stop();
}
