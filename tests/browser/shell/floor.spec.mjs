// The stylesheets against the oldest browsers that we serve, by MDN's compatibility data.

import { expect, test } from "@playwright/test";
import { readFileSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import postcss from "postcss";
import { ROOT } from "../site.mjs";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const FLOOR = { chrome: 109, firefox: 115, safari: 16.4, safari_ios: 16.4 };
/** Without these the page is slower or plainer, but whole. */
const OPTIONAL = ["content-visibility", "field-sizing", "@property", "forced-color-adjust", "resize", "cursor", "accent-color", "user-select", "overflow-anchor"];

const isSupported = ({ __compat }) =>
  Object.entries(FLOOR).every(([browser, floor]) =>
    [__compat.support[browser]].flat().some((way) => !way.prefix && !way.flags && !way.alternative_name && parseFloat(String(way.version_added).replace("≤", "")) <= floor),
  );

/** Value functions and units lie at several depths of the data. */
const findIn = (group, name) => group[name] ?? Object.entries(group).map(([key, inner]) => key !== "__compat" && findIn(inner, name)).find(Boolean);
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/** Each feature that a node uses: its name, and its data if there is any. */
function featuresOf(node) {
  if (node.type === "atrule") return [[`@${node.name}`, css["at-rules"][node.name]]];
  if (node.type === "rule") {
    const nesting = node.parent.type === "rule" ? [["&", css.selectors.nesting]] : [];
    return [...nesting, ...namesIn(node.selector, /::?([a-z-]+)/g).map((name) => [`:${name}`, css.selectors[name]])];
  }
  if (node.type !== "decl" || node.prop.startsWith("-webkit-") || node.parent.name === "property") return [];
  const property = css.properties[node.prop];
  return [
    [node.prop, property],
    ...namesIn(node.value, /([a-z-]+)\(/g).map((name) => [`${name}()`, findIn(css.types, name)]),
    ...namesIn(node.value, /\d([a-z]+)/g).map((name) => [name, css.types.length[name]]),
    ...namesIn(node.value, /^([a-z-]+)$/g).filter(() => !OPTIONAL.includes(node.prop)).map((name) => [`${node.prop}: ${name}`, property?.[name]]),
  ];
}

function tooNew(stylesheet) {
  const found = new Set();
  postcss.parse(stylesheet).walk((node) => {
    for (let outer = node; outer; outer = outer.parent) if (outer.name === "supports") return;
    for (const [name, feature] of featuresOf(node)) if (feature && !OPTIONAL.includes(name) && !isSupported(feature)) found.add(name);
  });
  return [...found];
}

test("the check knows what is too new, and what @supports makes safe", () => {
  expect(tooNew("a:has(b) { --x: round(1px, 1px); color: light-dark(red, blue); width: 1cap; text-wrap: balance; i { top: 0 } }")).toEqual(
    expect.arrayContaining([":has", "round()", "light-dark()", "cap", "text-wrap", "&"]),
  );
  expect(tooNew("a { width: 1cqw } @supports (top: round(1px, 1px)) { a { top: round(1px, 1px) } }")).toEqual([]);
});

test("the styles work from Chrome 109, Firefox 115 and Safari 16.4", () => {
  const files = readdirSync(join(ROOT, "styles"), { recursive: true }).filter((file) => file.endsWith(".css"));
  expect(files.length).toBeGreaterThan(5);
  expect(files.flatMap((file) => tooNew(readFileSync(join(ROOT, "styles", file), "utf8")).map((name) => `${file}: ${name}`))).toEqual([]);
});
