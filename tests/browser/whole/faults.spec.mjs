import { rounds, weigh } from "../leaks.mjs";
import { fixture, plant, seeded } from "../samples.mjs";
import { enter, expect, fillStorage, giveName, test } from "../support.mjs";

const ADDRESSES = [
  ...["numbers?duel", "numbers?puzzle=700", "eggs?daily=2026-02-03"],
  ...["", "scores", "settings", "numbers?think", "numbers?secret=1358", "numbers?secret=%E7%8C", "tanks?edit", "eggs?think", "blocks?game=0"],
  ...["numbers", "eggs", "blocks", "tanks"].flatMap((game) => [game, `${game}?daily`]),
  ...fixture("links-1").map(({ address }) => address.slice(2)),
];
const KEYS = [..."0123456789fhpxzcu", "Enter", "Space", "Space", "Escape", "Tab", "Backspace", "F2", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const TEXTS = ["1358", "０２４５", "1A1B", "0a0b", "5", "100", "-1", "4294967296", "<b>猜</b>", ""];

/** A point on some control. Deleting a player rightly loses results, and a file chooser would block. */
const pointOnControl = (page, [which, where]) =>
  page.evaluate(
    ([which, where]) => {
      const controls = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("a, button, input:not([type=file]), canvas, [role=grid]")];
      const allowed = controls.filter((control) => control.checkVisibility() && !/delete|删除/i.test(control.textContent));
      const control = allowed[Math.floor(which * allowed.length)] ?? document.body;
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      return [x + width * (0.1 + 0.8 * where), y + height * (0.1 + 0.8 * ((where * 31) % 1))];
    },
    [which, where],
  );

/** In one call, since it follows each of hundreds of steps. */
const inspect = (page) =>
  page.evaluate(() => ({
    results: Object.entries(localStorage).filter(([key]) => key.startsWith("bullpen.result.")),
    state: document.querySelector("#splash").dataset.state,
  }));

for (const seed of (process.env.SEEDS ?? "1").split(" ").map(Number)) {
  test(`random actions from seed ${seed} end with no panic and no lost result`, async ({ page, context }) => {
    test.setTimeout(400_000);
    const random = seeded(seed);
    const any = (list) => list[Math.floor(random() * list.length)];
    await context.addInitScript(() => {
      // Keys can reach the same buttons as the pointer.
      addEventListener("click", (event) => event.target.closest?.("[type=file], [aria-label^=Delete], [aria-label^=删除], [aria-label^=刪除]") && (event.preventDefault(), event.stopPropagation()), true);
    });
    await page.goto("./");
    await plant(page, fixture("export-1"));
    await page.reload();
    await giveName(page, "Ann");
    const tabs = [page, await context.newPage()];
    await tabs[1].goto("./");
    let tab = page;
    const click = async (button) => tab.mouse.click(...(await pointOnControl(tab, [random(), random()])), { button });
    const ACTIONS = [
      [40, () => click("left")],
      [3, () => click("right")],
      [30, () => tab.keyboard.press(any(KEYS))],
      [8, () => tab.keyboard.insertText(any(TEXTS)).then(() => tab.keyboard.press("Enter"))],
      [8, () => tab.goto(`./#/${any(ADDRESSES)}`)],
      [2, () => tab.reload()],
      [2, () => tab.goBack().then(() => tab.url().startsWith("http") || tab.goForward())],
      [1, () => tab.goForward()],
      [3, () => (tab = any(tabs)).bringToFront()],
      [1, () => tab.setViewportSize(any([{ width: 360, height: 640 }, { width: 640, height: 360 }, { width: 1280, height: 720 }]))],
    ].flatMap(([weight, action]) => Array(weight).fill(action));

    const seen = new Map();
    for (let step = 0; step < 500; step++) {
      if (step === 300) await fillStorage(tab);
      if (step === 400) await tab.evaluate(() => localStorage.removeItem("filler0"));
      await any(ACTIONS)();
      const { results, state } = await inspect(tab);
      for (const [key, value] of results) seen.set(key, seen.get(key) ?? value);
      // A crash would change it.
      expect(state, `step ${step}`).toBe("loading");
    }
    expect(seen.size).toBeGreaterThan(11);
    await expect.poll(async () => Object.fromEntries((await inspect(page)).results)).toMatchObject(Object.fromEntries(seen));
    await page.reload();
    await expect(page.locator("#app h1")).toBeVisible();
    await expect(page.getByText(/left untouched|原样保留|原樣保留/)).toHaveCount(0);
  });
}

test("playing and changing screens leaves no listeners, nodes or workers behind", async ({ page }) => {
  test.setTimeout(200_000);
  await enter(page);
  await rounds(page, 2);
  const before = await weigh(page);
  await rounds(page, 5);
  const after = await weigh(page);
  for (const count of ["listeners", "nodes", "workers"]) expect(after[count], count).toBeLessThanOrEqual(before[count]);
});
