// Records to start a browser with.

import { readFileSync } from "node:fs";

export const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));

/** Writes an export's entries into the store, as if they had been played there. Takes effect at the next load. */
export const plant = (page, { entries }) =>
  page.evaluate((json) => {
    for (const [key, value] of Object.entries(JSON.parse(json))) localStorage.setItem(`bullpen.${key}`, JSON.stringify(value));
  }, JSON.stringify(entries));

/** An export in which Ann has finished `count` games: copies of her sample results, of all four games. */
export function manyGames(count) {
  const sample = Object.entries(fixture("export-1").entries);
  const [playerKey, player] = sample.find(([, { value }]) => value === "Ann");
  const results = sample.filter(([key, game]) => key.startsWith("result.") && playerKey.endsWith(game.player) && !game.kind);
  const entries = { [playerKey]: player };
  for (let index = 0; index < count; index++) {
    const [, game] = results[index % results.length];
    entries[`result.${(index + 1).toString(16).padStart(12, "0")}`] = { ...game, at: game.at + index * 60_000 };
  }
  return { format: "bullpen", v: 1, entries };
}

/** A text as Notepad saves it under "Unicode". */
export const asUnicode = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

/** Numbers in [0, 1) from a seed. */
export function seeded(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
