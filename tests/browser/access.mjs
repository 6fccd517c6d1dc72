// What can keep a player from using a screen. Each check returns its complaints.

import axeCore from "axe-core";
import { CONTROLS } from "./layout.mjs";

/** Names of the product, of the tour's players and stage, of keys, and of things that have no other. */
const KEPT = /^(Bullpen|Ann|newcomer|with|name|of|many|words|Moat|English|Safari|iPhone|Esc|Enter|MBF|CSV|DAS|ARR|DCD|SDF|fumen|BV|kB|bullpen|json)$/;

export async function englishWords(page) {
  const words = await page.evaluate(() => {
    const labels = [...document.querySelectorAll("#app *")].flatMap((part) => ["aria-label", "title", "alt", "placeholder"].map((name) => part.getAttribute(name)));
    const fields = [...document.querySelectorAll("textarea, option")].map((part) => part.value.replace(/(http|v115@)\S+/, ""));
    return [document.title, document.body.innerText, ...labels, ...fields].join(" ").match(/[a-z]{2,}/gi);
  });
  return [...new Set(words)].filter((word) => !KEPT.test(word));
}

export async function axe(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axeCore.source);
  return page.evaluate(async () => {
    // Describing what passes takes longer than the rules do.
    const { violations } = await window.axe.run({ resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
  });
}

/** Controls that Tab never reaches, or reaches without showing it. */
export async function missedByKeyboard(page) {
  const count = await page.evaluate((selector) => {
    const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll(`${selector}:not([tabindex='-1'])`);
    window.missed = new Set([...controls].filter((control) => control.checkVisibility()));
    // Past the last control the focus leaves the page, and may come back to the first only after the key is up.
    window.onkeydown = window.onkeyup = () => {
      const focused = document.activeElement;
      const isShown = (part) => part && getComputedStyle(part).outlineStyle !== "none";
      if ([focused, focused.closest("label"), focused.parentElement].some(isShown)) window.missed.delete(focused);
    };
    return window.missed.size;
  }, CONTROLS);
  for (let press = 0; press < count + 6; press++) await page.keyboard.press("Tab");
  return page.evaluate(() => [...window.missed].filter((control) => control.isConnected).map((control) => control.outerHTML.slice(0, 120)));
}
