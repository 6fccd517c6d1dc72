import { NEWCOMER } from "../guide.mjs";

export async function* recordsLeg(guide) {
  await guide.arriveAsNewcomer();
  await guide.visit("#/scores");
  yield "first-scores";
  await guide.returnAsAnn();
  yield* guide.dialog("unfinished", "Unfinished games");
  await playDuel(guide);
  yield* dailies(guide);
  yield* askingFirst(guide);
  yield* scoreboard(guide);
  yield* settings(guide);
  yield* exit(guide);
}

/** So that the scoreboard has a rival, and the visit a game to sum up. */
async function playDuel({ read, press, type, visit, choosePlayer, seeResult }) {
  await visit("#/numbers?duel");
  await press("Friend");
  await choosePlayer(NEWCOMER);
  await read("Type 4 different digits. {name}, look away!");
  for (const secret of ["1358", "2468"]) await type(secret, "Your secret");
  for (const digits of ["2468", "1358"]) await type(digits);
  await seeResult();
}

async function* dailies({ read, press, visit, dialog }) {
  await visit("#/numbers?daily=2026-02-03");
  await read("A past daily: it counts as late.");
  yield "late-daily";
  await press("Ways to play");
  await press("More");
  yield* dialog("calendar", "Past dailies", "Dailies");
}

/** Another player's game of a daily would give it away. */
async function* askingFirst({ page, find, see, press, visit, type, switchTo }) {
  await visit("#/numbers?daily");
  await type("0123");
  await press("Give up");
  await press("Yes, give up");
  await see("button", "Share");
  await switchTo(NEWCOMER);
  await visit("#/scores");
  await press("Daily");
  await page.getByRole("button", { name: "Ann" }).click();
  await find("list", "History").getByRole("link").first().click();
  await see("button", "Look anyway");
  yield "asking-first";
  await switchTo("Ann");
}

async function* scoreboard({ see, press, visit }) {
  await visit("#/scores");
  for (const [game, title] of Object.entries({ numbers: "Guess Numbers", eggs: "Eggs and Bones", blocks: "Falling Blocks", tanks: "Tanks" })) {
    await press(title);
    await see("table", title);
    await see("list", "History");
    yield `scores-${game}`;
  }
}

async function* settings({ see, press, visit, dialog }) {
  await visit("#/settings");
  await see("button", "Export");
  yield "settings";
  await press("Export");
  await see("button", "Copy");
  yield "exported";
  yield* dialog("delete-replays", "Delete old replays", "Delete old replays?");
  yield* dialog("rename", "Rename {name}");
}

async function* exit({ see, press, type, visit, seeResult }) {
  await visit("#/numbers");
  await type("1358");
  await seeResult();
  await visit("#/");
  await press("Exit");
  await see("region", "Lifetime");
  yield "exit";
}
