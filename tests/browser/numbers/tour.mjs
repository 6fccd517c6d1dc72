import { NEWCOMER, phrase } from "../guide.mjs";
import { openGame } from "../support.mjs";

export async function* numbersLeg(guide) {
  yield* firstGames(guide);
  await guide.returnAsAnn();
  yield* classic(guide);
  yield* otherWays(guide);
  yield* lessons(guide);
  yield* duel(guide);
  yield* puzzles(guide);
  yield* challenge(guide);
}

const seeGuess = ({ find }, digits) => find("list", "Guesses").getByRole("listitem").filter({ hasText: digits }).waitFor();

async function* firstGames(guide) {
  const { page, find, see, read, press, type, visit, seeEnding, arriveAsNewcomer } = guide;
  await arriveAsNewcomer();
  await visit("#/numbers?secret=1358");
  await type("1593");
  await read("{count} in the secret, but elsewhere.");
  yield "first-numbers";
  for (let digit = 3; digit <= 8; digit++) await type(`012${digit}`);
  await press("Hint");
  await read("Press Hint again for a guess to try.");
  yield "numbers-last-try";
  await type("0129");
  await seeEnding();
  yield "numbers-lost";
  await visit("#/numbers?daily");
  await see("textbox", "Your guess");
  yield "numbers-daily";
  await type("0123");
  await type((await openGame(page, "numbers")).start);
  await read("Next in {time}");
  await seeEnding();
  yield "daily-result";
  await visit("#/numbers");
  await press("Ways to play");
  await press("More");
  yield "numbers-more-modes";
  await find("textbox", "Places").fill("6");
  await press("Play custom");
  await find("dialog").waitFor({ state: "hidden" });
  await type("123456");
  await seeGuess(guide, "123456");
  yield "numbers-six";
}

async function* classic({ find, see, press, type, visit, dialog, seeEnding }) {
  await visit("#/numbers");
  await see("textbox", "Your guess");
  yield "numbers";
  await press("Hint");
  await press("Hint");
  await find("region", "Coach").getByRole("list").waitFor();
  yield "numbers-hint";
  await type("1123");
  await see("alert");
  yield "numbers-refusal";
  yield* dialog("numbers-help", "How to play");
  yield* dialog("numbers-modes", "Ways to play");
  yield* dialog("give-up", "Give up", "Give up this game?");
  await type("1358");
  await seeEnding();
  yield "numbers-result";
  yield* dialog("share", "Share");
  await press("Review");
  await see("list", "Review");
  await find("list", "Review").getByRole("img").first().waitFor();
  yield "numbers-review";
}

async function* otherWays(guide) {
  const { page, find, read, press, type, visit } = guide;
  await visit("#/numbers?think");
  await read("Is it {guess}?");
  await type("1A1B", "Your answer");
  await seeGuess(guide, "0123");
  await page.getByText(phrase("Is it {guess}?")).filter({ hasNotText: "0123" }).waitFor();
  yield "numbers-think";
  await visit("#/numbers");
  await press("Ways to play");
  await press("Colours");
  await find("dialog").waitFor({ state: "hidden" });
  await type("0012");
  await seeGuess(guide, "0012");
  yield "numbers-colours";
}

async function* lessons({ see, type, visit }) {
  await visit("#/numbers?learn");
  await see("list", "Lessons");
  yield "lessons";
  await visit("#/numbers?learn=answers");
  await type("395");
  await see("alert");
  yield "numbers-lesson";
}

async function* duel({ see, read, press, type, visit, choosePlayer, seeEnding }) {
  await visit("#/numbers?duel");
  await see("button", "Friend");
  yield "duel-setup";
  await press("Friend");
  await see("dialog", "Who plays with you?");
  yield "duel-friend";
  await choosePlayer(NEWCOMER);
  await read("Type 4 different digits. {name}, look away!");
  for (const secret of ["1358", "2468"]) await type(secret, "Your secret");
  for (const digits of ["0123", "4567", "2468"]) await type(digits);
  await read("{first} has found it. {name}, one guess to draw!");
  yield "duel";
  await type("1358");
  await seeEnding();
  yield "duel-result";
}

async function* puzzles({ see, read, press, type, visit }) {
  await visit("#/numbers?puzzle");
  await see("list", "Grade");
  yield "puzzles";
  await visit("#/numbers?puzzle=1000");
  await type("0123");
  await see("alert");
  yield "puzzle-wrong";
  await press("Hint");
  await read("Step {step} of {steps}. Hint gives the next.");
  yield "puzzle-hint";
}

async function* challenge({ see, press, type, seeEnding, challengeNewcomer }) {
  await challengeNewcomer("numbers");
  yield "numbers-rival";
  await type("0123");
  await press("Give up");
  await press("Yes, give up");
  await see("group", "Both results");
  await seeEnding();
  yield "numbers-compared";
}
