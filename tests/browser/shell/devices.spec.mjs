// Fingers, input methods, keyboards, gamepads, sharing and sound, with the events that devices send.
// tests/native/input.rs has each sequence by itself.

import { centreOf, inputsOf, ownFrames, pausedGame, plugInGamepads, presses, running, start } from "../realtime.mjs";
import { button, enter, expect, field, guess, modes, openDaily, openGame, stopClock, stored, test, visit, winNumbers } from "../support.mjs";

async function fingers(page) {
  const browser = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => browser.send("Input.dispatchTouchEvent", { type, touchPoints });
}

const binding = (page, name) => page.locator("dialog .bindings").getByRole("button", { name: new RegExp(`^${name}`) });

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("the mouse events that iOS sends after a tap set no second flag", async ({ page }) => {
    await page.clock.install();
    await enter(page, "#/eggs");
    await button(page, "Flag").tap();
    await stopClock(page);
    const egg = page.getByRole("gridcell").nth(5);
    await egg.tap();
    for (const type of ["mouseover", "mousedown", "mouseup", "click"]) await egg.dispatchEvent(type, { detail: 1 });
    await page.clock.resume();
    await page.reload();
    await expect(egg).toHaveAttribute("aria-label", /flag$/);
    await expect(button(page, "Flag")).toHaveAttribute("aria-pressed", "true");
  });

  for (const [width, height] of [[360, 740], [667, 375]]) {
    test(`taps that go on past the end at ${width}×${height} press nothing`, async ({ page }) => {
      const tapOn = async (places) => {
        for (const { x, y } of places) {
          await page.clock.runFor(200);
          await page.touchscreen.tap(x, y);
        }
      };
      await page.setViewportSize({ width, height });
      await page.clock.install();
      await enter(page, "#/numbers");
      await field(page, "Your guess").fill((await openGame(page, "numbers")).start);
      const guessButton = await centreOf(button(page, "Guess"));
      await stopClock(page);
      await tapOn([guessButton, guessButton, guessButton]);
      await page.clock.resume();
      await expect(page.getByText("You're great!")).toBeVisible();

      await visit(page, "#/eggs");
      await stopClock(page);
      await page.getByRole("gridcell").first().tap();
      while (!(await page.locator(".result").count())) await page.locator("[role=gridcell].egg").first().tap();
      const places = await page.locator(".result button").evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().toJSON()));
      await tapOn(places.map(({ x, y }) => ({ x: x + 20, y: y + 20 })));
      await page.clock.resume();
      await expect(page.locator(".result")).toBeVisible();
      await expect(page.getByRole("dialog")).toBeHidden();
      await button(page, "Next field").tap();
      await expect(page.locator(".result")).toBeHidden();
    });
  }

  test("a thumb slides from Left to Right, and another finger pauses meanwhile", async ({ page }) => {
    await start(page, "#/blocks");
    const [touch, left, right, pause] = [await fingers(page), ...(await Promise.all(["Left", "Right", "Pause"].map((name) => centreOf(button(page, name)))))];
    await touch("touchStart", { id: 0, ...left });
    await touch("touchMove", { id: 0, ...right });
    await touch("touchStart", { id: 0, ...right }, { id: 1, ...pause });
    await touch("touchEnd", { id: 1, ...pause });
    await expect(button(page, "Resume")).toBeVisible();
    await touch("touchEnd");
    expect(inputsOf(await openGame(page, "blocks")).slice(-3)).toEqual(["+0", "-0", "+1"]);
  });

  test("a long press selects no text in any game", async ({ page }) => {
    await enter(page);
    for (const game of ["numbers", "eggs", "blocks", "tanks", "tanks?edit"]) {
      await visit(page, `#/${game}`);
      await page.reload();
      for (const part of [".board", ".below", "header"]) await expect(page.locator(`.play ${part}`)).toHaveCSS("user-select", "none");
    }
  });
});

test("a digit typed through an input method arrives once", async ({ page, context }) => {
  await enter(page, "#/numbers");
  await expect(field(page, "Your guess")).toBeFocused();
  const browser = await context.newCDPSession(page);
  for (const [key, text] of [["Process", "１"], ["2", "2"]]) {
    await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code: "Digit1", windowsVirtualKeyCode: 229 });
    await browser.send("Input.insertText", { text });
  }
  await expect(field(page, "Your guess")).toHaveValue("１2");
});

test("a side button, and Space before an egg is chosen, crack nothing", async ({ page, context }) => {
  await enter(page, "#/eggs");
  const [browser, place] = [await context.newCDPSession(page), await centreOf(page.getByRole("gridcell").nth(40))];
  await page.keyboard.press("Space");
  for (const type of ["mousePressed", "mouseReleased"]) await browser.send("Input.dispatchMouseEvent", { type, ...place, button: "forward", clickCount: 1 });
  await page.keyboard.press("Space");
  expect((await openGame(page, "eggs")).moves).toBeUndefined();
  for (const key of ["ArrowRight", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect.poll(async () => (await openGame(page, "eggs")).moves).toMatch(/^c/);
});

test("bound keys keep their labels, and clashes are explained", async ({ page, context }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.addInitScript(() => (navigator.keyboard.getLayoutMap = async () => new Map([["KeyZ", "w"]])));
  await enter(page, "#/blocks");
  await button(page, "Controls").click();
  await expect(binding(page, "Turn left")).toHaveText("Turn leftW");
  await binding(page, "Left").press("Enter");
  await expect(binding(page, "Left")).toContainText("Press a key…");
  const browser = await context.newCDPSession(page);
  const bind = async (name, key, code) => {
    if (name !== "Left") await binding(page, name).click();
    for (const type of ["rawKeyDown", "keyUp"]) await browser.send("Input.dispatchKeyEvent", { type, key, code });
  };
  for (const [name, key, code] of [["Left", "a", "KeyQ"], ["Right", "m", "Semicolon"], ["Hold", "Shift", "ShiftLeft"]]) await bind(name, key, code);
  for (const [name, key, code, message] of [
    ["Soft drop", "p", "KeyP", "P no longer pauses"],
    ["Hold", "Control", "ControlLeft", "Left Ctrl cannot be used: together with the key for “Turn left”"],
    ["Hard drop", "Meta", "MetaLeft", "a game cannot use it"],
    ["Hard drop", "x", "KeyX", "X was the key for “Turn right”, which is now on ↑."],
  ]) {
    await bind(name, key, code);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await page.reload();
  await expect(page.getByRole("region", { name: "Keys" }).getByRole("listitem")).toHaveText(["LeftA", "RightM", "Turn right↑", "Turn leftW", "Half turnA", "Soft dropP", "Hard dropX", "HoldLeft Shift", "RestartR", "PauseEsc"]);
});

test("unplugging the first gamepad pauses, and the second keeps its tank", async ({ page }) => {
  const frames = await ownFrames(page);
  const press = await plugInGamepads(page, 2);
  await enter(page, "#/tanks");
  await modes(page);
  await button(page, "Two players").click();
  for (const pad of [0, 1]) {
    await press(pad, 0, true);
    await expect(page.getByText("Gamepad", { exact: true })).toHaveCount(pad + 1);
  }
  await button(page, "Start").click();
  await running(page);
  await frames(2);
  await page.evaluate(() => (window.pads[0] = null));
  await frames(2);
  await button(page, "Resume").click();
  await running(page);
  await frames(2);
  await press(1, 12, true);
  await frames(2);
  expect(presses(await pausedGame(page, "tanks"))).toEqual(["+5"]);
});

test("a pause lasts while Space is still being tapped", async ({ page }) => {
  await page.clock.install();
  // The game could not cancel the fake clock's frames, whose numbers do not fit in 32 bits.
  await ownFrames(page);
  await start(page, "#/tanks");
  await stopClock(page);
  for (const key of ["Space", "Space", "Escape", "Space", "Space", "Space"]) {
    await page.keyboard.press(key);
    await page.clock.runFor(100);
  }
  await page.clock.resume();
  await expect(button(page, "Resume")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "Pause")).toBeVisible();
});

test("a result goes to the share sheet and the clipboard, and a refusal of either is no fault", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => {
      window.sent = navigator.userActivation.isActive && text;
      throw new DOMException("Share canceled", "AbortError");
    };
  });
  await enter(page, "#/numbers");
  await winNumbers(page);
  await button(page, "Share").click();
  const text = await page.getByRole("dialog").getByRole("textbox").first().inputValue();
  for (const name of ["Send…", "Copy"]) await button(page, name).first().click();
  await expect.poll(() => page.evaluate(async () => [window.sent, await navigator.clipboard.readText()])).toEqual([text, text]);
  await page.evaluate(() => void (navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"))));
  await button(page, "Copy").first().click();
  await expect(page.getByRole("alert")).toContainText("copy it by hand");
});

test("sounds that come before the first press are not saved up for it", async ({ page }) => {
  await page.addInitScript(() => {
    let allow;
    const allowed = new Promise((resolve) => (allow = resolve));
    Object.assign(window, { tones: 0, allow });
    // As in a browser that has seen no press yet, it stays suspended and its promises wait.
    window.AudioContext = class extends AudioContext {
      get state() {
        return this.isAllowed ? super.state : "suspended";
      }
      async resume() {
        await allowed;
        this.isAllowed = true;
        return super.resume();
      }
      createOscillator() {
        window.tones++;
        return super.createOscillator();
      }
    };
  });
  await enter(page, "#/numbers?secret=1358");
  await guess(page, "1426", "3426", "1530");
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await page.evaluate(() => window.allow());
  await guess(page, "1573");
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.tones)).toBeLessThanOrEqual(2);
});

test("sound returns after an interruption, or after its context was closed, and muting ends it", async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
      get state() {
        return this.isInterrupted ? "interrupted" : super.state;
      }
      // As on iOS, only a press ends an interruption.
      resume() {
        this.isInterrupted &&= !["keydown", "pointerup"].includes(window.event?.type);
        return this.isInterrupted ? Promise.reject(new DOMException("", "InvalidStateError")) : super.resume();
      }
      createOscillator() {
        window.tones += Number(!["interrupted", "closed"].includes(this.state));
        return super.createOscillator();
      }
    };
  });
  await enter(page, "#/numbers?secret=1358");
  const mishaps = [() => {}, () => void (window.audio.isInterrupted = true), () => window.audio.close()];
  for (const [index, mishap] of mishaps.entries()) {
    await page.evaluate(mishap);
    await guess(page, `246${index * 2 + 3}`);
    await expect.poll(() => page.evaluate(() => window.tones)).toBe(index + 1);
  }
  await visit(page, "#/settings");
  await button(page, "Muted").click();
  await page.goBack();
  await guess(page, "1358");
  await expect(page.locator(".result")).toBeVisible();
  expect(await page.evaluate(() => window.tones)).toBe(3);
});

test("Notes, the brush and a replay's speed are remembered", async ({ page }) => {
  await enter(page);
  for (const [address, name] of [["#/numbers", "Notes"], ["#/tanks?edit", "Water"]]) {
    await visit(page, address);
    await button(page, name).click();
    await page.reload();
    await expect(button(page, name)).toHaveAttribute("aria-pressed", "true");
  }
  await openDaily(page);
  for (const name of ["Start", "Pause", "New game", "Yes, start anew"]) await button(page, name).click();
  await expect.poll(() => stored(page, "result")).toHaveLength(1);
  await visit(page, "#/tanks?daily");
  for (const name of ["More", "Replay", "Speed 1×"]) await button(page, name).click();
  await page.reload();
  for (const name of ["More", "Replay"]) await button(page, name).click();
  await expect(button(page, "Speed 2×")).toBeVisible();
});
