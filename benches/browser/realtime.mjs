// Falling Blocks and Tanks: the cost of a frame, and of resuming a long game.

import { execFileSync } from "node:child_process";
import { seeded } from "../../tests/browser/samples.mjs";
import { openPlanted, report, timeLoads, watchPaints } from "./timing.mjs";

const FRAMES = 3600;
const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space"];
const LEFT_KEYS = ["KeyA", "KeyD", "KeyW", "KeyS", "KeyF"];
const GAMES = [
  { game: "blocks", variant: "marathon-5", start: "2:1" },
  { game: "blocks", variant: "sprint", start: "2:1" },
  { game: "versus", variant: "bull-7", start: "1:1" },
  { game: "versus", variant: "friend", start: "1:1" },
  { game: "tanks", variant: "hard-2", start: "2:1:12" },
  { game: "tanks", variant: "hard-ally", start: "2:1:12" },
];

/** Holds each key for a fifth of a second, until the game ends. */
const pressInTurn = (page, codes) =>
  page.evaluate(async (codes) => {
    for (const code of codes) {
      if (document.querySelector(".result")) break;
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
      await new Promise((held) => setTimeout(held, 200));
      document.activeElement.dispatchEvent(new KeyboardEvent("keyup", { code, bubbles: true }));
    }
  }, codes);

/** The game's whole frame callback: gamepads, ticks, drawing, sounds and the save every five seconds. */
export async function frames(page) {
  const [browser, random] = [page.context().browser(), seeded(1)];
  for (const game of GAMES) {
    const calls = [];
    while (calls.length < FRAMES) {
      await openPlanted(page, game);
      await page.locator("#resume").click();
      await browser.startTracing(page, { categories: ["devtools.timeline"] });
      const hands = ["hard-2", "friend"].includes(game.variant) ? [KEYS, LEFT_KEYS] : [KEYS];
      await Promise.all(hands.map((keys) => pressInTurn(page, Array.from({ length: 100 }, () => keys[Math.floor(random() * keys.length)]))));
      const { traceEvents } = JSON.parse(await browser.stopTracing());
      calls.push(...traceEvents.filter(({ name, dur }) => name === "FireAnimationFrame" && dur));
    }
    report(`${game.game} ${game.variant}, step and draw`, calls.map(({ dur }) => dur / 1000));
  }
}

export async function resume(page) {
  const command = ["run", "--quiet", "--profile", "solver", "--example", "write-samples", "--", "long"];
  const games = JSON.parse(execFileSync("cargo", command, { stdio: ["ignore", "pipe", "inherit"] }));
  await watchPaints(page);
  for (const game of games) {
    await openPlanted(page, game);
    const times = [];
    while (times.length < 9) {
      await page.goto("#/");
      await timeLoads(page, 1);
      times.push(
        await page.evaluate(async (address) => {
          const started = performance.now();
          location.hash = address;
          return (await window.painted("#resume")) - started;
        }, `#/${game.game}`),
      );
    }
    report(`${game.game}, 30 minutes, from the menu of a fresh page`, times);
    report(`${game.game}, 30 minutes, by a reload`, await timeLoads(page, 9));
  }
}
