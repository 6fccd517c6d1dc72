// Eggs and Bones, played by its own hints.

import { openPlanted, report, watchPaints } from "./timing.mjs";

/** Plays `games` games of at most `moves` hinted moves. */
const play = (page, games, moves) =>
  page.evaluate(
    async ([games, moves]) => {
      const times = { deal: [], hint: [], click: [] };
      const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      const mouse = (cell, type, button) => cell.dispatchEvent(new MouseEvent(type, { button, bubbles: true }));
      // Released at the start of a frame, so that the time holds the work and no wait for the display.
      const click = async (cell) => {
        mouse(cell, "mousedown");
        await window.painted(".pressed");
        await new Promise(requestAnimationFrame);
        const started = performance.now();
        mouse(cell, "mouseup");
        const painted = await window.afterFrame();
        return (cell.matches(".open, .bone") ? painted : await window.painted(`#${cell.id}:is(.open, .bone)`)) - started;
      };
      for (let game = 0; game < games; game++) {
        press("F2");
        await window.painted("#eggs:not(:has(.open))");
        const cells = document.querySelectorAll("[role=gridcell]");
        times.deal.push(await click(cells[(game * 37) % cells.length]));
        for (let move = 0; move < moves && !document.querySelector(".result"); move++) {
          const started = performance.now();
          press("h");
          times.hint.push((await window.painted(".target")) - started);
          const target = document.querySelector(".target:not(.flag)");
          if (target.matches(".sure:not(.supposed)")) {
            mouse(target, "mousedown", 2);
            await window.painted(`#${target.id}.flag`);
          } else {
            document.querySelector(".coach > .round").click();
            await window.painted(".strip:not(:has(.coach))");
            times.click.push(await click(target));
          }
        }
      }
      return times;
    },
    [games, moves],
  );

/** The longest task between asking for the waiting field and its last egg, or 0 if none takes 50 ms. */
const longestTask = (page) =>
  page.evaluate(async () => {
    location.hash = "#/";
    await window.painted(".menu");
    const [observer, tasks] = [new PerformanceObserver((list) => tasks.push(...list.getEntries())), []];
    observer.observe({ type: "longtask" });
    location.hash = "#/eggs";
    await window.painted("#egg-9999");
    await new Promise((later) => setTimeout(later, 300));
    observer.disconnect();
    return Math.max(0, ...tasks.map(({ duration }) => duration));
  });

/** From the press to the painted verdict, for the game that has just ended. */
const review = (page) =>
  page.evaluate(async () => {
    await window.painted(".play:not(.guarded) .result");
    const button = (name) => [...document.querySelectorAll(".result button")].find((button) => button.textContent === name);
    button("More").click();
    await window.painted(".result [aria-expanded=true]");
    const started = performance.now();
    button("Review").click();
    return (await window.painted(".coach b")) - started;
  });

export async function eggs(page) {
  await watchPaints(page);
  await openPlanted(page, { game: "eggs", variant: "30x16x99" });
  report("30×16, first click with its no-guess deal", (await play(page, 300, 0)).deal);
  const expert = await play(page, 2, Infinity);
  report("30×16, hint", expert.hint);
  report("30×16, click", expert.click);
  await openPlanted(page, { game: "eggs", variant: "30x16x99g3" });
  report("30×16, first click with a deal of the hardest grade", (await play(page, 300, 0)).deal);
  report("30×16, hint on fields of the hardest grade", (await play(page, 3, Infinity)).hint);
  await openPlanted(page, { game: "eggs", variant: "30x16x99r" });
  const [hints, reviews] = [[], []];
  while (reviews.length < 12) {
    hints.push(...(await play(page, 1, Infinity)).hint);
    reviews.push(await review(page));
  }
  report("30×16, hint on ordinary fields", hints);
  report("30×16, review", reviews);
  await openPlanted(page, { game: "eggs", variant: "100x100x2000" });
  const longest = [];
  while (longest.length < 9) longest.push(await longestTask(page));
  report("100×100, longest task while it opens (0 is under 50 ms)", longest);
  const largest = await play(page, 5, 40);
  report("100×100, first click with its no-guess deal", largest.deal);
  report("100×100, hint", largest.hint);
  report("100×100, click", largest.click);
}
