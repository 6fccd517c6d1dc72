import { NEWCOMER } from "../guide.mjs";

export async function* tanksLeg(guide) {
  yield* guide.realtimeStops("tanks");
  yield* editor(guide);
  yield* twoPlayers(guide);
}

async function* editor({ page, find, see, press, visit, dialog }) {
  await visit("#/tanks?edit");
  await press("My stages");
  await page.getByRole("button", { name: /^Moat/ }).click();
  await find("dialog").waitFor({ state: "hidden" });
  yield "editor";
  yield* dialog("editor-stages", "My stages");
  yield* dialog("editor-enemies", "Enemies");
  yield* dialog("editor-share", "Share");
  await press("Test play");
  await see("button", "Start");
  yield "test-play";
}

async function* twoPlayers({ find, see, press, visit, frames, choosePlayer }) {
  await visit("#/tanks?stages");
  await see("list", "Stages");
  yield "tanks-stages";
  await press("Two players");
  await press("Play stage {number}");
  await press("Choose player 2");
  await see("dialog", "Who plays with you?");
  yield "tanks-partner";
  await choosePlayer(NEWCOMER);
  await find("dialog").waitFor({ state: "hidden" });
  yield "tanks-seats";
  await press("Start");
  await see("button", "Pause");
  await frames(10);
  yield "tanks-two";
}
