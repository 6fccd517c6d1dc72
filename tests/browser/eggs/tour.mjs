import { pastGame, phrase } from "../guide.mjs";

export async function* eggsLeg(guide) {
  yield* firstGames(guide);
  await guide.returnAsAnn();
  yield* annsGames(guide);
  yield* challenge(guide);
}

async function* firstGames({ page, find, read, press, visit, arriveAsNewcomer }) {
  await arriveAsNewcomer();
  await visit("#/eggs?daily");
  await read("Start from the marked egg.");
  yield "first-eggs";
  await visit("#/eggs");
  await press("Ways to play");
  await press("Options");
  await find("checkbox").check();
  yield "eggs-options";
  await press("More");
  for (const [label, value] of [["Width", "50"], ["Height", "50"], ["Bones", "1200"]]) await find("textbox", label).fill(value);
  await press("Play custom");
  // The last egg. Finding it by role would work out the names of all 2,500.
  await page.locator("#egg-2499").waitFor();
  yield "eggs-custom";
  await visit("#/eggs?learn=one-two");
  await page.locator("#egg-13").click();
  await find("button", "Next").waitFor();
  yield "eggs-lesson";
}

async function* annsGames({ find, see, read, press, visit, dialog, seeResult }) {
  await visit("#/eggs");
  await see("gridcell");
  yield "eggs";
  await press("Hint");
  await find("region", "Coach").getByText(phrase("row {row}, column {column}")).first().waitFor();
  yield "eggs-hint";
  yield* dialog("eggs-help", "How to play");
  yield* dialog("eggs-modes", "Ways to play");
  await visit(pastGame("eggs"));
  await seeResult();
  yield "eggs-result";
  await press("More");
  yield "eggs-figures";
  await press("Review");
  await read("In all: {forced} forced {forced|one=guess|other=guesses}, {needless} needless, and {wasted} wasted {wasted|one=click|other=clicks}.");
  await press("Odds");
  await find("grid").getByTitle("%").first().waitFor();
  yield "eggs-review";
}

async function* challenge({ page, challengeNewcomer, abandon }) {
  const address = await challengeNewcomer("eggs");
  yield "eggs-rival";
  // Only its class tells the marked egg from the others.
  await page.locator("#eggs .target").click();
  await abandon(address);
  yield "eggs-compared";
}
