// A round of play over every screen, and what the page holds afterwards.

import { button, coach, expect, guess, link } from "./support.mjs";

/** Every game played here is practice or left unfinished, so the records do not grow. */
export async function rounds(page, count) {
  for (let round = 0; round < count; round++) {
    await page.goto("#/numbers?secret=1358");
    await guess(page, "1426");
    await button(page, "Hint").click();
    await expect(coach(page)).toContainText("1426 (1A0B) has no B");
    await guess(page, "1358");
    await button(page, "Review").click();
    await page.getByRole("list", { name: "Review" }).waitFor();
    await page.goto("#/eggs");
    await page.getByRole("gridcell").first().click();
    await button(page, "How to play").click();
    await page.getByRole("dialog").waitFor();
    for (const game of ["blocks", "tanks"]) {
      await page.goto(`#/${game}`);
      await page.locator(`[data-game=${game}] #resume`).click();
      await page.keyboard.press("ArrowLeft", { delay: 100 });
    }
    for (const [address, screen] of [["tanks?edit", ".editor"], ["scores", ".scores"], ["settings", ".settings"]]) {
      await page.goto(`#/${address}`);
      await page.locator(screen).waitFor();
    }
    await link(page, "Back to the menu").click();
    await expect(button(page, "Exit")).toBeVisible();
  }
}

export async function weigh(page) {
  const browser = await page.context().newCDPSession(page);
  for (let pass = 0; pass < 3; pass++) {
    await page.waitForTimeout(200);
    await browser.send("HeapProfiler.collectGarbage");
  }
  const { nodes, jsEventListeners } = await browser.send("Memory.getDOMCounters");
  const { usedSize } = await browser.send("Runtime.getHeapUsage");
  // Starting the module again only hands back its exports.
  const wasmBytes = await page.evaluate(async () => {
    const game = await import(`${document.documentElement.dataset.build}bullpen.js`);
    return (await game.default()).memory.buffer.byteLength;
  });
  return { listeners: jsEventListeners, nodes, workers: page.workers().length, heapBytes: usedSize, wasmBytes };
}
