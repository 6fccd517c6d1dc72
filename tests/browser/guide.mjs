// What every leg of the tour does. It finds things by their role and their English phrase, whatever the page's language.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ownFrames } from "./realtime.mjs";
import { fixture, plant } from "./samples.mjs";
import { ROOT } from "./site.mjs";
import { sharedLink, visit as visitOn } from "./support.mjs";

export const NEWCOMER = "A newcomer with a name of many words";

const LANGUAGES = join(ROOT, "src/text/languages");
/** For each language, its phrases by section and key. */
const PHRASES = readdirSync(LANGUAGES).map((file) => JSON.parse(readFileSync(join(LANGUAGES, file), "utf8")));
const ENGLISH = PHRASES.find(({ language }) => language.tag === "en");
const SAMPLE = fixture("export-1");

/** An English phrase and its translations as one pattern, with anything in their blanks. */
function anyLanguage(english) {
  const translations = [];
  for (const [section, phrases] of Object.entries(ENGLISH)) {
    for (const [key, phrase] of Object.entries(phrases)) {
      // Some phrases are lists.
      const index = [phrase].flat().indexOf(english);
      if (index >= 0) translations.push(...PHRASES.map((language) => [language[section][key]].flat()[index]));
    }
  }
  if (translations.length === 0) throw new Error(`No phrase reads "${english}"`);
  const patterns = translations.map((phrase) => phrase.replace(/[.*+?^$()[\]\\]/g, "\\$&").replace(/\{.+?\}/g, ".+"));
  return `(${[...new Set(patterns)].join("|")})`;
}

/** Matches a text that holds the phrase. */
export const phrase = (english) => new RegExp(anyLanguage(english));

/** Matches a control's name, which may have a mode before it, or a count after it. */
const named = (english) => new RegExp(`(^|: )${anyLanguage(english)}( · \\d+)?$`);

/** The address of a finished game in the sample: anyone's, or that of the named player. */
export function pastGame(game, name) {
  const results = Object.entries(SAMPLE.entries).filter(([key, result]) => key.startsWith("result.") && result.game === game && !result.kind);
  const [key] = results.sort().find(([, { player }]) => !name || SAMPLE.entries[`player.${player}`].value === name);
  return `#/${game}?game=${key.slice("result.".length)}`;
}

/** Real-time games move only on `frames`, so that a stop stays as it is however long it is looked at. */
export async function guideFor(page) {
  const frames = await ownFrames(page);
  const find = (role, english) => page.getByRole(role, { name: english && named(english) });
  const see = (role, english) => find(role, english).first().waitFor();
  const read = (english) => page.getByText(phrase(english)).filter({ visible: true }).first().waitFor();
  const press = (english) => find("button", english).last().click();
  const choosePlayer = (name) => page.getByRole("dialog").getByRole("button", { name }).click();
  const seeResult = () => see("button", "Share");
  const visit = (address) => visitOn(page, address);

  async function type(text, label = "Your guess") {
    await find("textbox", label).fill(text);
    await page.keyboard.press("Enter");
  }

  async function arriveAsNewcomer() {
    await page.goto("./");
    await type(NEWCOMER, "Your name");
    await see("navigation", "Menu");
  }

  /** Leaves the name form of a device that has the sample's players and games. */
  async function loadSample() {
    await plant(page, SAMPLE);
    await visit("#/");
    await press("Exit");
    await press("Done");
    await page.reload();
    await read("Played here before?");
  }

  async function returnAsAnn() {
    await loadSample();
    await type("Ann", "Your name");
    await see("navigation", "Menu");
  }

  async function switchTo(name) {
    await visit("#/settings");
    await find("button", "Switch to {name}").filter({ hasText: name }).click();
    await see("navigation", "Menu");
  }

  /** A stop in the dialog that a button opens. */
  async function* dialog(stop, opener, title = opener) {
    await press(opener);
    await see("dialog", title);
    yield stop;
    await page.keyboard.press("Escape");
    await find("dialog", title).waitFor({ state: "hidden" });
  }

  /** Ann sends a result to the newcomer, who opens it. Returns its address. */
  async function challengeNewcomer(game) {
    // The game may be on screen already, under its review.
    await visit("#/");
    await visit(pastGame(game, "Ann"));
    await press("Share");
    const { hash } = new URL(await sharedLink(page));
    await switchTo(NEWCOMER);
    await visit(hash);
    await read("Against {name}: {result}");
    return hash;
  }

  /** Leaves the challenge for a new game, and comes back to both results. */
  async function abandon(address) {
    await press("New game");
    await press("Yes, start anew");
    await page.getByText(phrase("Against {name}: {result}")).waitFor({ state: "hidden" });
    await visit(address);
    await see("group", "Both results");
  }

  /** The buttons of a game that has just ended take no presses for a moment, and the checks would find them out of reach. */
  const seeEnding = () => find("button", "Share").click({ trial: true });

  /** The stops that Falling Blocks and Tanks have in common. */
  async function* realtimeStops(game) {
    await arriveAsNewcomer();
    await visit(`#/${game}?daily`);
    await read(ENGLISH[game].goal);
    yield `first-${game}`;

    await returnAsAnn();
    await visit(`#/${game}`);
    await see("heading", "Paused");
    yield `${game}-paused`;
    yield* dialog(`${game}-help`, "How to play");
    yield* dialog(`${game}-controls`, "Controls");
    yield* dialog(`${game}-modes`, "Ways to play");
    await press("Resume");
    await see("button", "Pause");
    await frames(2);
    yield game;
    await visit(pastGame(game, "Ann"));
    await seeResult();
    yield `${game}-result`;
    await press("More");
    await press("Replay");
    await see("slider", "Replay position");
    await frames(2);
    yield `${game}-replay`;
  }

  return {
    page, frames, find, see, read, press, type, visit, dialog, choosePlayer, seeResult, seeEnding,
    arriveAsNewcomer, loadSample, returnAsAnn, switchTo, challengeNewcomer, abandon, realtimeStops,
  };
}
