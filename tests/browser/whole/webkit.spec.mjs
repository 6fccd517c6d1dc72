// Safari's engine, without its touch handling.

import { expect, test } from "@playwright/test";
import { manyGames } from "../samples.mjs";
import { serve } from "../site.mjs";
import { KEYS, launchWebKit } from "../webdriver.mjs";

test("WebKit plays all four games, with hints, reloads and the records", async () => {
  test.setTimeout(240_000);
  const [site, webkit] = [await serve("/games/"), await launchWebKit()];
  const { run, find, click, type, text, reload } = webkit;
  const see = (selector, expected) => expect.poll(() => text(selector), { timeout: 30_000, intervals: [50] }).toContain(expected);
  const visit = (address, selector) => run((address) => void (location.hash = address), address).then(() => find(selector));
  const expectBoard = (selector) => expect.poll(() => run((selector) => document.querySelector(selector)?.offsetWidth ?? 0, selector)).toBeGreaterThan(150);
  const play = async (name) => {
    await click(name);
    await find("[aria-label=Pause]");
  };
  try {
    await webkit.open(site.url);
    await click("#name");
    await type(`Ann${KEYS.Enter}`);
    await find(".menu");
    await expect.poll(() => run(() => navigator.serviceWorker.controller?.state), { timeout: 30_000 }).toBe("activated");
    expect(site.requests.filter((name) => name.endsWith("bullpen_bg.wasm"))).toHaveLength(1);

    await visit("#/numbers?secret=1358", "#guess:focus");
    await type(["1426", "3426", "1530", ""].join(KEYS.Enter));
    await see("[aria-label=Guesses]", "1530");
    await reload();
    await click("Hint");
    await see(".coach", "So 1 is in place 1.");
    await click("#guess");
    await type(`1358${KEYS.Enter}`);
    await see(".result", "You're great!");

    await visit("#/eggs", "#egg-0");
    await click("#egg-70");
    await find("#egg-70[aria-label$=': 0']");
    await reload();
    await find("#egg-70[aria-label$=': 0']");
    await expectBoard("#eggs");
    await click("Hint");
    await find(".target");
    while (!(await text(".result"))) await click("#eggs .egg:not(.target)");

    await visit("#/blocks", "[data-game=blocks]");
    await expectBoard("canvas");
    await play("Start");
    await type(` ${KEYS.Escape}`);
    await find("Resume");
    const score = await text("[aria-label=Score]");
    await reload();
    await see("[aria-label=Score]", score);
    await play("Resume");
    await type(" ".repeat(40));
    await see(".result", "Game over");

    await visit("#/tanks", "[data-game=tanks]");
    await play("Start");
    await type(KEYS.ArrowRight + KEYS.Escape, 300);
    await find("Resume");
    await reload();
    for (const name of ["New game", "Yes, start anew"]) await click(name);

    await visit("#/settings", ".settings");
    await run((json) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([json], "export.json"));
      Object.assign(document.querySelector("[type=file]"), { files: chosen.files }).dispatchEvent(new Event("change", { bubbles: true }));
    }, JSON.stringify(manyGames(900)));
    await see(".task", "Added 900 games");
    await expect.poll(() => run(() => Object.keys(localStorage).filter((key) => /result|replay/.test(key)).length)).toBe(500);
    await reload();
    await visit("#/scores", ".ranking");
    await see(".ranking td", "300");
    await click("Falling Blocks");
    await find(".ranking[aria-label='Falling Blocks']");
    await click(".history a");
    await click("More");
    await click("Replay");
    await find(".replay");
    await visit("#/", ".menu");
    await click("0Exit");
    for (const game of ["Eggs and Bones", "Falling Blocks", "Tanks"]) await see(".farewell", `1 game of ${game}`);
  } finally {
    await webkit.close();
    site.stop();
  }
});
