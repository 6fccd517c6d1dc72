// Visits every screen and dialog, in any language.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fixture, plant } from "./samples.mjs";
import { ROOT } from "./site.mjs";
import { expect, sharedLink } from "./support.mjs";

export const CONTROLS = ":is(a[href], button, input, select, textarea, [tabindex='0']):not([inert] *, :disabled)";

const LANGUAGES = join(ROOT, "src/text/languages");
/** For each language, its phrases by section and key. */
const PHRASES = readdirSync(LANGUAGES).map((file) => JSON.parse(readFileSync(join(LANGUAGES, file), "utf8")));

/** Matches a phrase in any language, with anything in its blanks. */
function named(english) {
  const sections = Object.entries(PHRASES.find(({ language }) => language.tag === "en"));
  const places = sections.flatMap(([section, phrases]) => Object.keys(phrases).filter((key) => phrases[key] === english).map((key) => [section, key]));
  const patterns = PHRASES.flatMap((phrases) => places.map(([section, key]) => phrases[section][key].replace(/\{.+?\}/g, ".+")));
  return new RegExp(`(^|: )(${patterns.join("|")})( · \\d+)?$`);
}

/** Yields the name of each stop once it is on screen. */
export async function* tour(page) {
  const press = (name) => page.getByRole("button", { name: named(name) }).last().click();
  const see = (selector) => page.locator(selector).first().waitFor();
  const visit = async (address, selector) => {
    await page.goto(`./${address}`);
    await see(selector);
  };
  const type = async (text) => {
    await page.getByRole("textbox").first().fill(text);
    await page.keyboard.press("Enter");
  };
  async function* dialog(stop, name) {
    await press(name);
    await see("dialog[open]");
    yield stop;
    await page.keyboard.press("Escape");
    await page.locator("dialog[open]").waitFor({ state: "hidden" });
  }
  const sample = fixture("export-1");
  const [annsKey] = Object.entries(sample.entries).find(([, { value }]) => value === "Ann");
  const pastGame = (game, playerKey) => {
    const [key] = Object.entries(sample.entries).sort().find(([key, result]) => key.startsWith("result.") && result.game === game && !result.kind && (playerKey ?? result.player).endsWith(result.player));
    return `#/${game}?game=${key.slice("result.".length)}`;
  };

  await visit("#/numbers?link=cut", "#name");
  yield "invited";
  await type("A newcomer with a name of many words");
  await visit("#/", ".menu");
  yield "first-menu";
  await visit("#/numbers?secret=1358", "#guess");
  await type("1583");
  await see(".lesson");
  yield "first-numbers";
  for (let digit = 3; digit <= 8; digit++) await type(`012${digit}`);
  await press("Hint");
  await see(".places");
  yield "numbers-last-try";
  await visit("#/numbers?daily", ".mode .caption");
  yield "numbers-daily";
  for (const game of ["eggs", "blocks", "tanks"]) {
    await visit(`#/${game}?daily`, `[data-game=${game}] .lesson`);
    yield `first-${game}`;
  }
  await visit("#/numbers", "#guess");
  await press("Ways to play");
  await page.getByRole("dialog").getByRole("textbox").first().fill("6");
  await press("Play custom");
  await see(".many");
  await type("123456");
  yield "numbers-six";
  await visit("#/eggs", "[role=gridcell]");
  await press("Ways to play");
  for (const [id, value] of [["width", "50"], ["height", "50"], ["bones", "1200"]]) await page.locator(`#${id}`).fill(value);
  await page.getByRole("checkbox").check();
  await press("Play custom");
  await see("#egg-2499");
  yield "eggs-custom";
  await visit("#/", ".menu");
  await press("Exit");
  await press("Done");
  await plant(page, sample);
  await page.reload();
  await see("#name");
  await type(" ");
  yield "name";
  await type("Ann");
  await see(".menu");
  yield "menu";
  yield* dialog("unfinished", "Unfinished games");

  await visit("#/numbers", "#guess");
  yield "numbers";
  await press("Hint");
  await press("Hint");
  await see(".coach :text('2.500')");
  yield "numbers-hint";
  await type("1123");
  yield "numbers-refusal";
  yield* dialog("numbers-help", "How to play");
  yield* dialog("numbers-modes", "Ways to play");
  yield* dialog("give-up", "Give up");
  await type("1358");
  await see(".result");
  yield "numbers-result";
  yield* dialog("share", "Share");
  await press("Review");
  await page.getByRole("list", { name: named("Review") }).waitFor();
  yield "numbers-review";
  await visit("#/numbers?think", ".question:has-text('0123')");
  await type("1A1B");
  await see(".board li");
  yield "numbers-think";
  await visit("#/numbers", "#guess");
  await press("Ways to play");
  await page.locator(".preset").nth(2).click();
  await see(".colours");
  await type("0012");
  yield "numbers-colours";
  await visit("#/numbers?duel", ".rival-choice");
  yield "duel-setup";
  await press("Friend");
  yield "duel-friend";
  await page.getByRole("dialog").getByRole("button", { name: "A newcomer" }).click();
  await see(".duel h2:has-text('Ann')");
  for (const digits of ["1358", "2468", "0123", "4567", "2468"]) await type(digits);
  await see(".solved");
  yield "duel";
  await type("1358");
  await see(".result");
  yield "duel-result";
  await visit("#/numbers?puzzle", ".puzzles");
  yield "puzzles";
  await visit("#/numbers?puzzle=1000", ".puzzle");
  await type("0123");
  await see(".marked");
  yield "puzzle-wrong";
  await press("Hint");
  await see(".step-count");
  yield "puzzle-hint";
  await visit("#/numbers?link=cut", ".narrow");
  yield "damaged-link";

  await visit("#/eggs", "[role=gridcell]");
  yield "eggs";
  await press("Hint");
  await see(".proof");
  yield "eggs-hint";
  yield* dialog("eggs-help", "How to play");
  yield* dialog("eggs-modes", "Ways to play");
  await visit(pastGame("eggs"), ".result");
  yield "eggs-result";
  yield* dialog("eggs-figures", "Figures");
  await press("Review");
  await see(".coach b");
  await press("Odds");
  await see(".egg[data-shows]");
  yield "eggs-review";

  for (const game of ["blocks", "tanks"]) {
    await visit(`#/${game}`, `[data-game=${game}] .cover`);
    yield `${game}-paused`;
    yield* dialog(`${game}-help`, "How to play");
    yield* dialog(`${game}-controls`, "Controls");
    yield* dialog(`${game}-modes`, "Ways to play");
    await press("Resume");
    await see(".pad:not([inert]) >> xpath=../..");
    yield game;
    await visit(pastGame(game), ".result");
    yield `${game}-result`;
    await press("Replay");
    await see(".replay");
    yield `${game}-replay`;
  }
  await visit(pastGame("blocks"), ".result");
  await press("Review");
  await see(".remark");
  yield "blocks-review";
  yield* dialog("blocks-fumen", "Copy fumen");
  for (const [stop, mode] of [["blocks-sprint", "{lines}-line sprint"], ["blocks-practice", "Practice, with undo and hints"]]) {
    await press("Ways to play");
    await press(mode);
    await see(".cover");
    yield `${stop}-cover`;
    await press("Start");
    if (stop === "blocks-practice") await press("Hint");
    await see(stop === "blocks-practice" ? ".whisper" : ".count");
    yield stop;
    await visit(pastGame("blocks"), ".result");
  }
  await visit("#/tanks?edit", ".editor");
  await press("My stages");
  await page.getByRole("button", { name: /^Moat/ }).click();
  yield "editor";
  yield* dialog("editor-stages", "My stages");
  yield* dialog("editor-enemies", "Enemies");
  await press("Test play");
  await see(".cover");
  yield "test-play";
  await press("Ways to play");
  await page.locator("#crew").selectOption({ index: 1 });
  await press("Play");
  await press("Choose player 2");
  yield "tanks-partner";
  await page.getByRole("dialog").getByRole("button", { name: "A newcomer" }).click();
  yield "tanks-seats";
  await press("Start");
  await see(".tags");
  yield "tanks-two";

  // Each result is sent to the newcomer, who gives up at once.
  const links = [];
  for (const game of ["numbers", "eggs", "blocks"]) {
    await visit(pastGame(game, annsKey), ".result");
    await press("Share");
    links.push([game, new URL(await sharedLink(page)).hash]);
  }
  const switchTo = async (name) => {
    await visit("#/settings", ".settings");
    await page.locator("button.name", { hasText: name }).click();
  };
  await switchTo("A newcomer");
  for (const [game, hash] of links) {
    await visit(hash, ".note b");
    yield `${game}-rival`;
    if (game === "numbers") {
      await type("0123");
      await press("Give up");
      await press("Yes, give up");
    } else {
      await (game === "eggs" ? page.locator("#eggs .target").click() : press("Start"));
      if (game === "blocks") await press("Pause");
      await press("New game");
      await press("Yes, start anew");
      await page.locator(".note b").waitFor({ state: "hidden" });
      await visit(hash, ".result");
    }
    await see(".play:not(.guarded) .comparison");
    yield `${game}-compared`;
  }
  await switchTo("Ann");
  await visit("#/numbers?daily=2026-02-03", "#guess");
  yield "late-daily";
  await press("Ways to play");
  yield* dialog("calendar", "Past dailies");

  await visit("#/scores", ".ranking");
  for (const game of ["Guess Numbers", "Eggs and Bones", "Falling Blocks", "Tanks"]) {
    await press(game);
    yield `scores-${game.split(" ").at(-1).toLowerCase()}`;
  }
  await visit("#/settings", ".settings");
  yield "settings";
  await press("Export");
  await see(".task + .stack");
  yield "exported";
  yield* dialog("delete-replays", "Delete old replays");
  yield* dialog("rename", "Rename {name}");
  await visit("#/", ".menu");
  await press("Exit");
  await see(".farewell");
  yield "exit";
  await page.evaluate(() => dispatchEvent(new Event("bullpen-panic")));
  yield "crash";
}

/** Gathers `look`'s complaints about every screen, and expects none. */
export async function expectNothingOnTour(page, look) {
  const complaints = [];
  for await (const stop of tour(page)) complaints.push(...(await look(page)).map((complaint) => `${stop}: ${complaint}`));
  expect(complaints).toEqual([]);
}
