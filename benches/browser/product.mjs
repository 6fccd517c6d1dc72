// Return visits, heavy use and leaks.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { rounds, weigh } from "../../tests/browser/leaks.mjs";
import { fixture, manyGames, plant } from "../../tests/browser/samples.mjs";
import { serve } from "../../tests/browser/site.mjs";
import { button, cached, elsewhere, enter, field, giveName, openGame } from "../../tests/browser/support.mjs";
import { quantile, report, timeLoads, watchPaints } from "./timing.mjs";

const ENDED = ".settings :is([role=status], [role=alert]):not(:empty)";

/** Times the import or export that `begin` sets off, and the longest that the page is held up by it. */
async function timeTask(page, label, begin) {
  await page.goto("#/settings");
  await page.reload();
  await sleep(1500);
  await page.evaluate((selector) => {
    for (const type of ["change", "click"]) addEventListener(type, () => (window.started ??= performance.now()), true);
    window.longest = 0;
    new PerformanceObserver((tasks) => (window.longest = Math.max(window.longest, ...tasks.getEntries().map(({ duration }) => duration)))).observe({ type: "longtask" });
    new MutationObserver(() => document.querySelector(selector) && (window.ended ??= performance.now())).observe(document.body, { subtree: true, childList: true, characterData: true });
  }, ENDED);
  await begin();
  const said = await page.locator(ENDED).textContent({ timeout: 300_000 });
  const [time, longest] = await page.evaluate(() => [window.ended - window.started, window.longest]);
  const worker = page.workers().find((worker) => worker.url().includes("archive"));
  const bytes = await worker.evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength)");
  const pause = longest ? `${longest} ms` : "under 50 ms";
  console.log(`  ${label}: ${time.toFixed(0)} ms, longest pause ${pause}, worker's memory ${(bytes / 1e6).toFixed(0)} MB, "${said}"`);
}

async function timeImport(page, count) {
  const folder = mkdtempSync(join(tmpdir(), "bullpen-"));
  writeFileSync(join(folder, "export.json"), JSON.stringify(manyGames(count)));
  await timeTask(page, "import", () => page.getByLabel("Import", { exact: true }).setInputFiles(join(folder, "export.json")));
  rmSync(folder, { recursive: true });
}

async function compareStarts(page, other, otherLabel) {
  await page.goto("#/");
  // In turn, so that both meet the same changes in the machine's load.
  const [ownTimes, otherTimes] = [[], []];
  while (ownTimes.length < 25) {
    otherTimes.push(...(await timeLoads(other, 1)));
    ownTimes.push(...(await timeLoads(page, 1)));
  }
  const [own, theirs] = [ownTimes, otherTimes].map((times) => quantile(times, 0.5));
  console.log(`  start: median ${own.toFixed(0)} ms against ${theirs.toFixed(0)} ms ${otherLabel}, ${(own / theirs).toFixed(2)} times`);
}

async function timeScoreboard(page) {
  const [first, further] = [[], []];
  const showRows = (rows) =>
    page.evaluate(async (rows) => {
      const started = performance.now();
      if (rows === 20) location.hash = "#/scores";
      else document.querySelector(".history + button").click();
      return (await window.painted(`main:has(.trend svg) .history li:nth-child(${rows})`)) - started;
    }, rows);
  while (first.length < 9) {
    await page.goto("#/");
    await timeLoads(page, 1);
    first.push(await showRows(20));
  }
  for (let rows = 40; rows <= 600; rows += 20) further.push(await showRows(rows));
  report("scoreboard with its charts", first);
  report("further page of history, down to 600 games", further);
}

/** From Enter on the winning guess until the result is in the page, and until it is painted. */
async function timeFinishing(page) {
  const [worked, painted] = [[], []];
  await page.goto("#/numbers");
  while (worked.length < 15) {
    await field(page, "Your guess").fill((await openGame(page, "numbers")).start);
    await sleep(700);
    await page.evaluate(() => {
      window.finishing = new Promise((resolve) => {
        addEventListener("keydown", () => (window.started = performance.now()), { once: true, capture: true });
        const observer = new MutationObserver(async () => {
          if (!document.querySelector(".result")) return;
          observer.disconnect();
          resolve([performance.now() - window.started, (await window.painted(".result")) - window.started]);
        });
        observer.observe(document.body, { subtree: true, childList: true });
      });
    });
    await page.keyboard.press("Enter");
    const [work, paint] = await page.evaluate(() => window.finishing);
    worked.push(work);
    painted.push(paint);
    await button(page, "New game").click();
  }
  report("finishing a game", worked);
  report("the same until painted", painted);
}

/** `BASELINE` names the folder of another build to compare with. */
export async function loading(page) {
  await Promise.all([cached(page), watchPaints(page)]);
  if (!process.env.BASELINE) return report("return visit", await timeLoads(page, 25));
  const site = Object.assign(await serve(), { folder: process.env.BASELINE });
  const baseline = await elsewhere(page.context().browser(), site, { viewport: page.viewportSize() });
  await enter(baseline);
  await Promise.all([cached(baseline), watchPaints(baseline)]);
  await compareStarts(page, baseline, "in the other build");
  site.stop();
}

export async function records(empty, site) {
  await Promise.all([cached(empty), watchPaints(empty)]);
  for (const count of [20_000, 200_000]) {
    console.log(` with ${count} games`);
    const page = await elsewhere(empty.context().browser(), site, { viewport: empty.viewportSize() });
    await enter(page);
    await Promise.all([cached(page), watchPaints(page)]);
    await timeImport(page, count);
    await compareStarts(page, empty, "with no games");
    await timeScoreboard(page);
    await timeFinishing(page);
    await timeTask(page, "export", () => button(page, "Export").click());
    await page.goto("#/scores");
    const started = Date.now();
    await Promise.all([page.waitForEvent("download", { timeout: 300_000 }), button(page, "Export CSV").click()]);
    console.log(`  CSV: ${Date.now() - started} ms`);
    await page.context().close();
  }
}

/** An export with `count` each of abandoned practices, test plays of a stage and rivals' results. */
function manyLeftovers(count) {
  const sample = Object.entries(fixture("full-export-2").entries);
  const [playerKey, player] = sample.find(([, { value }]) => value === "Ann");
  const practices = ["eggs", "tanks"].map((name) => sample.find(([, { game, kind }]) => game === name && kind === "practice")[1]);
  const [rival, met] = ["rival", "met"].map((note) => sample.find(([key]) => key.startsWith(`setting.${note}-`))[1]);
  const [entries, ann] = [{ [playerKey]: player }, playerKey.slice("player.".length)];
  for (let index = 0; index < count; index++) {
    const id = (lead) => lead + index.toString(16).padStart(11, "0");
    for (const [lead, game] of practices.entries()) entries[`open.${id(lead)}`] = { ...game, at: game.at + index };
    entries[`setting.rival-0000${id(2)}-${id(2)}-${ann}`] = rival;
    entries[`setting.met-${id(2)}-${ann}`] = met;
  }
  return { format: "bullpen", v: 2, entries };
}

export async function leftovers(empty, site) {
  const page = await elsewhere(empty.context().browser(), site, { viewport: empty.viewportSize() });
  await page.goto("./");
  // A thousand at a time, as play would leave them: all at once they would not fit the store.
  const all = Object.entries(manyLeftovers(5000).entries);
  await plant(page, { entries: Object.fromEntries(all.splice(0, 1)) });
  while (all.length > 0) {
    await plant(page, { entries: Object.fromEntries(all.splice(0, 4000)) });
    await page.reload();
    await page.waitForFunction(() => localStorage.length < 50, null, { timeout: 120_000 });
  }
  await giveName(page, "Ann");
  await Promise.all([cached(page), watchPaints(page), cached(empty), watchPaints(empty)]);
  await compareStarts(page, empty, "with an empty store");
}

export async function leaks(page) {
  await rounds(page, 3);
  console.log("  at the start:", JSON.stringify(await weigh(page)));
  for (const minutes of [5, 10]) {
    for (const end = Date.now() + 5 * 60_000; Date.now() < end; ) await rounds(page, 1);
    console.log(`  after ${minutes} minutes:`, JSON.stringify(await weigh(page)));
  }
}
