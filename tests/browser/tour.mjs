// Visits every screen and dialog, in any language. A leg begins on a device without records, and yields the name of each
// stop once it is on screen.

import { blocksLeg } from "./blocks/tour.mjs";
import { eggsLeg } from "./eggs/tour.mjs";
import { guideFor } from "./guide.mjs";
import { numbersLeg } from "./numbers/tour.mjs";
import { recordsLeg } from "./records/tour.mjs";
import { shellLeg } from "./shell/tour.mjs";
import { tanksLeg } from "./tanks/tour.mjs";

async function forgetRecords(page) {
  // A page of the site on which the game does not run, and so writes nothing back.
  await page.goto("./icons/icon.svg");
  await page.evaluate(() => {
    localStorage.clear();
    sessionStorage.clear();
    indexedDB.deleteDatabase("bullpen.archive");
  });
}

/** All the legs on one page. The tests give each its own. */
export async function* tour(page) {
  const guide = await guideFor(page);
  for (const leg of [shellLeg, numbersLeg, eggsLeg, blocksLeg, tanksLeg, recordsLeg]) {
    yield* leg(guide);
    await forgetRecords(page);
  }
}
