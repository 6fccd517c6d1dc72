// Times are taken inside the page, so that the driver's own delays stay out of them.

import { setTimeout as sleep } from "node:timers/promises";

export const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.min(Math.floor(times.length * share), times.length - 1)];

export function report(label, times) {
  const [median, p99, most] = [0.5, 0.99, 1].map((share) => quantile(times, share).toFixed(1));
  console.log(`  ${label}: median ${median} ms, ${times.length >= 100 ? `p99 ${p99} ms, ` : ""}most ${most} ms (${times.length} runs)`);
}

/** From the next load on, `window.painted(selector)` gives the time just after the first frame that has a match. */
export const watchPaints = (page) =>
  page.addInitScript(() => {
    window.afterFrame = () => scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
    window.painted = async (selector) => {
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(selector));
      return window.afterFrame();
    };
    window.loaded = window.painted("#app h1");
  });

/** The times from the start of a reload to the painted screen. */
export async function timeLoads(page, count) {
  const times = [];
  while (times.length < count) {
    await page.reload({ waitUntil: "commit" });
    // The parts and workers that load afterwards would slow the next load, of this page or another.
    await sleep(2000);
    times.push(await page.evaluate(() => window.loaded));
  }
  return times;
}

/** Leaves a game waiting for the current player, in place of any other. */
const plantGame = (page, game) =>
  page.evaluate((game) => {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith("bullpen.open."))) localStorage.removeItem(key);
    const [player] = sessionStorage["bullpen.sitting"].split(" ");
    const id = Date.now().toString(16).padStart(12, "0");
    localStorage[`bullpen.open.${id}`] = JSON.stringify({ v: 1, at: 1, ...game, player });
  }, game);

export async function openPlanted(page, game) {
  await page.goto("#/");
  await page.locator(".menu").waitFor();
  await plantGame(page, game);
  await page.reload();
  await page.goto(game.game === "versus" ? "#/blocks?versus" : `#/${game.game}`);
  await page.locator(".play").waitFor();
}
