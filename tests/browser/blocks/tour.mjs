import { pastGame, phrase } from "../guide.mjs";

export async function* blocksLeg(guide) {
  yield* guide.realtimeStops("blocks");
  yield* training(guide);
  yield* challenge(guide);
  yield* versus(guide);
}

async function* versus({ page, find, see, press, visit, frames, dialog, seeEnding }) {
  await visit("#/blocks?versus");
  await see("button", "Start");
  yield "versus-cover";
  yield* dialog("versus-rivals", "Choose your rival");
  await press("Start");
  await see("button", "Pause");
  await frames(2);
  yield "versus";
  // The check by keyboard tabs out of the page, which pauses the match.
  if (await find("button", "Resume").isVisible()) await press("Resume");
  await page.locator("canvas").first().focus();
  for (let round = 0; round < 2; round++) {
    await frames(17, 4);
    for (let drop = 0; drop < 16; drop++) await page.keyboard.press("Space");
  }
  await frames(1);
  await seeEnding();
  yield "versus-result";
  await press("Review");
  await see("region", "Coach");
  yield "versus-review";
  await visit("#/blocks?versus&mode=friend");
  await find("button", "Choose player 2").waitFor();
  yield "versus-two";
  await press("Start");
  await see("button", "Pause");
  yield "versus-two-playing";
}

async function* training({ find, see, read, press, visit, dialog }) {
  async function choose(mode) {
    await visit(pastGame("blocks"));
    await press("Ways to play");
    await find("dialog").getByRole("button", { name: phrase(mode) }).first().click();
    await see("button", "Start");
  }
  await press("Close replay");
  await press("Review");
  await see("region", "Coach");
  yield "blocks-review";
  yield* dialog("blocks-fumen", "Copy fumen");

  await choose("{lines}-line sprint");
  yield "blocks-sprint-cover";
  await press("Start");
  await find("status").filter({ hasText: /^\d$/ }).waitFor();
  yield "blocks-sprint";

  await choose("Practice");
  yield "blocks-practice-cover";
  await press("Start");
  await press("Hint");
  await read("Aim for the white outline, from column {column}.");
  yield "blocks-practice";
}

async function* challenge({ press, frames, challengeNewcomer, abandon }) {
  const address = await challengeNewcomer("blocks");
  yield "blocks-rival";
  await press("Start");
  await frames(2);
  await press("Pause");
  await abandon(address);
  yield "blocks-compared";
}
