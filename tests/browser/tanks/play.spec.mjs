import { centreOf, inputsOf, ownFrames, pausedGame, picture, plugInGamepads, presses, running, start, touchTogether } from "../realtime.mjs";
import { button, download, elsewhere, enter, expect, expectToFit, field, figure, link, modes, more, openGame, options, stored, test, upload, visit } from "../support.mjs";

const map = (page) => page.getByRole("application");
const draft = (page) => page.evaluate(() => JSON.parse(localStorage[`bullpen.setting.draft-${sessionStorage["bullpen.sitting"].split(" ")[0]}`]).value.match(/.{13}/g));

async function choose(page, choices, start = ["Play", "Start"]) {
  await enter(page, "#/tanks");
  await modes(page);
  await options(page);
  for (const [name, label] of Object.entries(choices)) await button(page.getByRole("group", { name }), label).click();
  for (const name of start) await button(page, name).click();
  if (start.includes("Start")) await running(page);
  else await expect(button(page, "Start")).toBeVisible();
}

/** Drags along a row of the map, from one column to another. */
async function stroke(page, row, from, to, button = "left") {
  const { x, y, width } = await map(page).boundingBox();
  const place = (column) => [x + ((column + 0.5) * width) / 13, y + ((row + 0.5) * width) / 13];
  await page.mouse.move(...place(from));
  await page.mouse.down({ button });
  await page.mouse.move(...place(to));
  await page.mouse.up({ button });
}

test("a game shows its panel, pauses, resumes after a reload, and ends with the base", async ({ page }) => {
  const frames = await ownFrames(page);
  await choose(page, { Difficulty: "Normal" });
  await expectToFit(page);
  for (const [name, value] of Object.entries({ Score: "0", Lives: "4", Stage: "1", Enemies: "20" })) await expect(figure(page, name)).toHaveText(value);
  await page.keyboard.down("ArrowRight");
  await frames(30);
  await pausedGame(page, "tanks");
  const paused = await picture(page);
  await page.reload();
  await expect(button(page, "Resume")).toBeVisible();
  await expect.poll(() => picture(page)).toBe(paused);
  await page.keyboard.press("p");
  await running(page);
  await page.keyboard.down("Space");
  await frames(150, 15);
  await page.keyboard.up("Space");
  await page.keyboard.press("Space");
  await expect(page.getByText("Your flag fell. Game over")).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.waiting.size)).toBe(0);
  expect(await stored(page, "result")).toMatchObject([{ game: "tanks", variant: "normal-1" }]);
  await more(page);
  await button(page, "Play from here").click();
  await expect(page).toHaveURL(/practice=/);
  await expect(button(page, "Start")).toBeVisible();
  await visit(page, "#/");
  await button(page, "Exit").click();
  await expect(page.getByText("Ann, you played 1 game of Tanks: best score")).toBeVisible();
});

test("two players share a keyboard, or have a gamepad each", async ({ page }) => {
  const frames = await ownFrames(page);
  const press = await plugInGamepads(page, 2);
  await choose(page, { Players: "Two players" });
  await expect(figure(page, "Lives")).toHaveText("6 + 6");
  for (const key of ["ArrowUp", "w", "Space", "f"]) await page.keyboard.down(key);
  await press(0, 14, true);
  await press(1, 15, true);
  await frames(2);
  expect(presses(await pausedGame(page, "tanks"))).toEqual(["+5", "+0", "+9", "+4", "+3", "+6"]);
});

test("the second player has a name, and finds the game in their own history", async ({ page }) => {
  const frames = await ownFrames(page);
  await choose(page, { Difficulty: "Normal", Players: "Two players" }, ["Play"]);
  await button(page, "Choose player 2").click();
  await page.getByRole("dialog").getByRole("textbox").fill("ann\n");
  await button(page, "Done").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await page.getByRole("dialog").getByRole("textbox").fill("Bo");
  for (const name of ["Done", "Start"]) await button(page, name).click();
  await running(page);
  await frames(10);
  await expect(page.locator(".tags b")).toHaveText(["Ann", "Bo"]);
  await page.keyboard.down("ArrowLeft");
  await page.keyboard.down("Space");
  await frames(150, 15);
  await expect(page.getByText("Your flag fell. Game over")).toBeVisible();
  await visit(page, "#/settings");
  await page.locator("button.name", { hasText: "Bo" }).click();
  await link(page, "Stages").click();
  await expect(page.getByRole("list", { name: "Stages" })).toBeVisible();
  await visit(page, "#/scores");
  await button(page, "Tanks").click();
  await page.getByRole("list", { name: "History" }).getByRole("link", { name: /Two players · Ann/ }).click();
  await expect(page.getByRole("list", { name: "Players" }).getByRole("listitem")).toHaveText([/^Ann/, /^Bo/]);
});

test("an endless game has a best of its own, and its lost stage is retried as practice", async ({ page }) => {
  const frames = await ownFrames(page);
  await choose(page, { Difficulty: "Hard" }, ["Endless", "Start"]);
  await page.keyboard.down("d");
  await page.keyboard.down("f");
  await frames(150, 15);
  await button(page, "Retry stage").click();
  await expect(page).toHaveURL(/practice=/);
  await expect(figure(page, "Enemies")).toHaveText("20");
  expect(await stored(page, "result")).toMatchObject([{ variant: "hard-1-endless" }]);
});

test("the ally fights with a player's inputs, through a tally whose stars then open a stage on the map", async ({ page }) => {
  const frames = await ownFrames(page);
  await choose(page, { Players: "With an ally" });
  // The ally alone clears the stage in most games; this seed is one of them.
  await visit(page, "#/");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("bullpen.open."));
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), start: "3:1:1", moves: "" });
  });
  await visit(page, "#/tanks");
  await button(page, "Start").click();
  await running(page);
  const runUntil = async (shown) => {
    while (!(await shown.isVisible())) await frames(8, 4);
  };
  await runUntil(page.getByRole("row", { name: /^Basic × 0 0 × 18 1,800$/ }));
  await runUntil(page.getByText(/Next star: |All three stars!/));
  const won = await page.getByRole("img", { name: /\d star/ }).getAttribute("aria-label");
  await runUntil(figure(page, "Stage").filter({ hasText: "2" }));
  expect([...new Set(presses(await pausedGame(page, "tanks")))].sort()).toEqual(["+5", "+6", "+7", "+8", "+9"]);
  await visit(page, "#/scores");
  await button(page, "Tanks").click();
  await page.getByRole("link", { name: /^\d of 36 stars$/ }).click();
  const stages = page.getByRole("list", { name: "Stages" }).getByRole("button");
  await expect(stages).toHaveCount(12);
  await expect(stages.first()).toHaveAccessibleName(`Stage 1, Orchard: ${won}`);
  await expect(stages.nth(1)).toHaveAttribute("aria-current", "step");
  await expect(stages.nth(2)).toBeDisabled();
  await expectToFit(page);
  await button(page, "Normal").click();
  await expect(stages.first()).toHaveAccessibleName("Stage 1, Orchard: 0 stars");
  await stages.nth(1).click();
  for (const name of ["Play stage 2", "Start"]) await button(page, name).click();
  await running(page);
  await page.keyboard.down("ArrowRight");
  await page.keyboard.down("Space");
  await runUntil(button(page, "Retry stage"));
  await button(page, "Retry stage").click();
  await expect(button(page, "Pause")).toBeVisible();
  await expect(figure(page, "Stage")).toHaveText("2");
  await expect(page).toHaveURL(/tanks$/);
});

test("the daily is one generated stage for everyone", async ({ page, browser, site }) => {
  const other = await elsewhere(browser, site, { timezoneId: "Europe/London" });
  for (const player of [page, other]) await enter(player, "#/tanks?daily");
  const { start } = await openGame(page, "tanks");
  expect(start).toMatch(/:[.#@~%-]{169}$/);
  expect(await openGame(other, "tanks")).toMatchObject({ start });
});

test("the editor paints by pointer and keyboard, undoes, refuses a cut-off stage and test-plays", async ({ page }) => {
  await enter(page, "#/tanks");
  await modes(page);
  await link(page, "Stage editor").click();
  await expectToFit(page);
  for (const key of ["3", "ArrowLeft", "Space"]) await map(page).press(key);
  await expect(page.getByRole("status")).toHaveText("row 7, column 6: Steel");
  await button(page, "Water").click();
  await stroke(page, 3, 0, 12);
  expect(await draft(page)).toMatchObject({ 3: "~~~~~~~~~~~~~", 6: ".....@......." });
  for (const action of ["Test play", "Share"]) {
    await button(page, action).click();
    await expect(page.getByRole("alert")).toContainText("cuts a red gate off");
  }
  await button(page, "Undo").click();
  for (const viewport of [{ width: 640, height: 360 }, page.viewportSize()]) {
    await page.setViewportSize(viewport);
    for (const name of ["Undo", "Redo"]) await button(page, name).click();
    const place = await map(page).boundingBox();
    await stroke(page, 12, 6, 6);
    await expect(page.getByRole("alert")).toContainText("stay clear");
    expect(await map(page).boundingBox()).toEqual(place);
    const words = await page.getByRole("alert").boundingBox();
    expect(words.y + words.height <= place.y || words.x >= place.x + place.width).toBe(true);
  }
  await button(page, "Test play").click();
  await button(page, "Start").click();
  await button(page, "Pause").click();
  await link(page, "Stage editor").click();
  await expect(map(page)).toBeVisible();
  expect((await draft(page)).join("").replaceAll(".", "")).toBe("@");
  await button(page, "Undo").click();
  await map(page).press("ArrowLeft");
  await expect(page.getByRole("status")).toHaveText("row 7, column 6: Clear");
  await button(page, "Redo").click();
  expect((await draft(page))[6]).toBe(".....@.......");
});

test("the editor mirrors, erases and redoes, and a test has the chosen enemies, difficulty and crew", async ({ page }) => {
  await enter(page, "#/tanks?edit");
  await button(page, "Mirror").click();
  await stroke(page, 4, 0, 3);
  await stroke(page, 4, 1, 2, "right");
  expect((await draft(page))[4]).toBe("#..#.....#..#");
  await page.keyboard.press("Control+z");
  expect((await draft(page))[4]).toBe("####.....####");
  await button(page, "Redo").click();
  await button(page, "My stages").click();
  await field(page, "Stage name").fill("Posts");
  for (const name of ["Save", "Close", "Enemies"]) await button(page, name).click();
  for (const [name, count] of Object.entries({ Basic: 1, Fast: 0, Power: 0, Armour: 2 })) await page.getByRole("slider", { name }).fill(`${count}`);
  for (const name of ["Hard", "With an ally", "Close", "Test play"]) await button(page, name).click();
  await expect(figure(page, "Enemies")).toHaveText("3");
  await expect(figure(page, "Lives")).toHaveText("3 + 3");
  await link(page, "Stage editor").click();
  await button(page, "My stages").click();
  await expect(field(page, "Stage name")).toHaveValue("Posts");
  await expect(button(page, "Posts").locator("svg")).toBeVisible();
  expect((await draft(page))[4]).toBe("#..#.....#..#");
});

test("a stage is saved with the records, and travels by export and by link", async ({ page, browser, site }) => {
  await enter(page, "#/tanks?edit");
  await stroke(page, 4, 2, 10);
  const painted = await draft(page);
  await button(page, "My stages").click();
  await field(page, "Stage name").fill(" <Wall> ");
  await button(page, "Save").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Share").click();
  await expect(page.getByText("Your friend plays <Wall> on Easy, alone.")).toBeVisible();
  const address = await field(page, "A link to play this stage").inputValue();
  await visit(page, "#/settings");
  const file = await download(page, "Export");

  const friend = await elsewhere(browser, site);
  await enter(friend, new URL(address).hash);
  expect((await openGame(friend, "tanks")).start).toContain(painted.join(""));
  await expect(friend.getByText("<Wall>")).toBeVisible();
  await visit(friend, address.slice(0, -20));
  await expect(friend.getByRole("alert")).toContainText("damaged");
  await visit(friend, "#/settings");
  await upload(friend, "Import", file);
  await expect(friend.getByRole("status")).toContainText("Added");
  await visit(friend, "#/tanks?edit");
  await button(friend, "New map").click();
  await button(friend, "My stages").click();
  await field(friend, "Stage name").fill("<Wall>");
  await button(friend, "Save").click();
  await expect(friend.getByText("Replace <Wall>?")).toBeVisible();
  await button(friend, "Cancel").click();
  await button(friend, "<Wall>").click();
  expect(await draft(friend)).toEqual(painted);
  await button(friend, "My stages").click();
  await button(friend, "Delete <Wall>").click();
  await button(friend, "Yes, delete").click();
  expect(await stored(friend, "stage")).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true });

  test("the stick and the fire button work at once", async ({ page }) => {
    await start(page, "#/tanks");
    await touchTogether(page, [page.getByRole("img", { name: "Stick" }), -50], [button(page, "Fire")]);
    expect(inputsOf(await pausedGame(page, "tanks")).slice(-4, -2)).toEqual(["+3", "+4"]);
  });

  test("two players have a stick and a fire button each, the first on the left", async ({ page }) => {
    await choose(page, { Players: "Two players" });
    const [first, second] = ["Stick 1", "Stick 2"].map((name) => page.getByRole("img", { name }));
    expect((await first.boundingBox()).x).toBeLessThan((await second.boundingBox()).x);
    await touchTogether(page, [first, 0, -30], [second, 30], [button(page, "Fire 2")], [button(page, "Fire 1")]);
    expect(presses(await pausedGame(page, "tanks"))).toEqual(["+0", "+6", "+9", "+4"]);
  });

  test("a tablet on its side has a large field, and a stick at each edge", async ({ page }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await choose(page, { Players: "Two players" });
    const [first, second, canvas] = await Promise.all([figure(page, "Stick 1"), figure(page, "Stick 2"), page.locator("canvas")].map((part) => part.boundingBox()));
    expect(Math.max(first.x, 1024 - second.x - second.width)).toBeLessThan(30);
    expect(canvas.width).toBeGreaterThan(500);
  });

  test("an upright tablet has a large field, and each player's controls at their own side", async ({ page }) => {
    await page.setViewportSize({ width: 820, height: 1180 });
    await choose(page, { Players: "Two players" });
    const parts = [page.locator("canvas"), ...["Stick 1", "Fire 1", "Fire 2", "Stick 2"].map((name) => figure(page, name))];
    const [canvas, ...controls] = await Promise.all(parts.map((part) => part.boundingBox()));
    expect(canvas.height).toBeGreaterThan(720);
    expect(controls.map(({ x, width }) => Math.floor((x + width / 2) / 205))).toEqual([0, 1, 2, 3]);
  });

  test("a finger paints, and a pinch does not", async ({ page }) => {
    await enter(page, "#/tanks?edit");
    const [browser, { x, y }] = [await page.context().newCDPSession(page), await centreOf(map(page))];
    const send = (type, ...across) => browser.send("Input.dispatchTouchEvent", { type, touchPoints: across.map((right, id) => ({ id, x: x + right, y })) });
    await send("touchStart", -30);
    await send("touchStart", -30, 30);
    for (const reach of [20, 10]) await send("touchMove", -reach, reach);
    await send("touchEnd");
    await map(page).tap();
    expect((await draft(page))[6]).toBe("......#......");
  });
});
