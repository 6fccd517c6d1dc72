import { button, enter, expect, openGame } from "./support.mjs";

export async function start(page, address) {
  await enter(page, address);
  await button(page, "Start").click();
  await expect(button(page, "Pause")).toBeVisible();
}

/** Takes the focus from the window, and returns the game as that saved it. */
export async function pausedGame(page, game) {
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(button(page, "Resume")).toBeVisible();
  return openGame(page, game);
}

export const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

/** Gives the test the display: `frames(count, hertz)` shows that many frames. */
export async function ownFrames(page) {
  await page.addInitScript(() => {
    let [now, id] = [0, 0];
    window.waiting = new Map();
    window.requestAnimationFrame = (callback) => (window.waiting.set(++id, callback), id);
    window.cancelAnimationFrame = (id) => window.waiting.delete(id);
    window.showFrames = async (count, hertz) => {
      for (let frame = 0; frame < count; frame++) {
        now += 1000 / hertz;
        const callbacks = [...window.waiting.values()];
        window.waiting.clear();
        for (const callback of callbacks) callback(now);
        await scheduler.yield();
      }
    };
  });
  return (count, hertz = 60) => page.evaluate(([count, hertz]) => window.showFrames(count, hertz), [count, hertz]);
}

/** The inputs on a stored tape, as "+control" and "-control", without the settings. */
export function inputsOf({ moves }) {
  const [bytes, inputs] = [Buffer.from(moves, "base64url"), []];
  for (let at = 0; at < bytes.length - 1; ) {
    if (bytes[at++] < 255) inputs.push(bytes[at++]);
  }
  return inputs.filter((input) => input < 32).map((input) => `${input % 2 ? "+" : "-"}${input >> 1}`);
}

export const presses = (game) => inputsOf(game).filter((input) => input.startsWith("+"));

export async function plugInGamepads(page, count) {
  await page.addInitScript((count) => {
    window.pads = Array.from({ length: count }, () => ({ axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) }));
    navigator.getGamepads = () => [...window.pads, null];
  }, count);
  return (pad, index, pressed) => page.evaluate(([pad, index, pressed]) => (window.pads[pad].buttons[index].pressed = pressed), [pad, index, pressed]);
}

/** Puts a finger on each target at once, then lifts them. A target is a locator and an offset from its centre. */
export async function touchTogether(page, ...targets) {
  const browser = await page.context().newCDPSession(page);
  const touchPoints = [];
  for (const [target, right = 0, down = 0] of targets) {
    const { x, y, width, height } = await target.boundingBox();
    touchPoints.push({ id: touchPoints.length, x: x + width / 2 + right, y: y + height / 2 + down });
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  }
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
