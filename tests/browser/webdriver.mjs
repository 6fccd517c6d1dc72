// A few calls of plain WebDriver, which is all that WebKitGTK speaks.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";

export const KEYS = { Enter: "\uE007", Escape: "\uE00C", ArrowRight: "\uE014" };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

export async function launchWebKit() {
  const port = await freePort();
  // In a group of its own, so that the display and the browser end with it.
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  let address = `http://127.0.0.1:${port}`;
  async function call(path, body, method = body ? "POST" : "GET") {
    const { value } = await (await fetch(address + path, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  const stop = () => process.kill(-driver.pid);
  try {
    await expect(() => call("/status")).toPass({ timeout: 30_000 });
    address += `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }

  const run = (script, ...args) => call("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const act = (type, actions) => call("/actions", { actions: [{ type, id: type, actions }] });
  /** A CSS selector, or a button's text. */
  const find = async (what) => {
    const look = (what) => [...document.querySelectorAll(/^[#.[]/.test(what) ? what : "button")].find((part) => part.offsetParent && !part.closest(".guarded") && (/^[#.[]/.test(what) || part.textContent === what));
    let found;
    await expect.poll(async () => (found = await run(look, what)), { message: what, timeout: 30_000, intervals: [50] }).toBeTruthy();
    return Object.values(found)[0];
  };
  return {
    run,
    find,
    open: (url) => call("/url", { url }),
    reload: () => call("/refresh", {}),
    text: (selector) => run((selector) => document.querySelector(selector)?.innerText ?? "", selector),
    // WebDriver refuses a click on what has not been painted yet.
    click: (what) => expect(async () => call(`/element/${await find(what)}/click`, {})).toPass({ timeout: 20_000 }),
    type: (keys, duration = 0) => act("key", [...keys].flatMap((value) => [{ type: "keyDown", value }, { type: "pause", duration }, { type: "keyUp", value }])),
    screenshot: async () => Buffer.from(await call("/screenshot"), "base64"),
    close: () => call("", undefined, "DELETE").finally(stop),
  };
}
