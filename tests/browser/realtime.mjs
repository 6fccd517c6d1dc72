import { button, enter, expect, openGame } from "./support.mjs";

/** The canvas takes the focus once the game has asked for its first frame, which can be a task after the render. */
export async function running(page) {
  await expect(button(page, "Pause")).toBeVisible();
  await expect(page.locator("canvas").first()).toBeFocused();
}

export async function start(page, address) {
  await enter(page, address);
  await button(page, "Start").click();
  await running(page);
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

/** The inputs on a packed tape, as "+control" and "-control", without the settings. */
export function inputsOf({ moves }) {
  let bits = [...Buffer.from(moves.slice("2.".length), "base64url")].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const read = (order) => {
    const length = 2 * bits.indexOf("1") + order + 1;
    const number = parseInt(bits.slice(0, length), 2) - 2 ** order;
    bits = bits.slice(length);
    return number;
  };
  let code = 0;
  const codes = Array.from({ length: read(3) }, () => (read(3), (code ^= read(1))));
  return codes.filter((code) => code < 32).map((code) => `${code % 2 ? "+" : "-"}${code >> 1}`);
}

export const presses = (game) => inputsOf(game).filter((input) => input.startsWith("+"));

export async function plugInGamepads(page, count) {
  await page.addInitScript((count) => {
    window.pads = Array.from({ length: count }, () => ({ mapping: "standard", axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) }));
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

export async function centreOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
