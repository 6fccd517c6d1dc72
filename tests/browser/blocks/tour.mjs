import { pastGame, phrase } from "../guide.mjs";

export async function* blocksLeg(guide) {
  yield* guide.realtimeStops("blocks");
  yield* training(guide);
  yield* challenge(guide);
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
