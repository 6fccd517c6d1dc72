import { NEWCOMER } from "../guide.mjs";

export async function* shellLeg({ page, see, read, type, visit, loadSample }) {
  await page.goto("./#/numbers?link=cut");
  // The plain form, which shows while the game loads, has no such line.
  await read("Records from another device?");
  yield "invited";
  await type(NEWCOMER, "Your name");
  await read("This link is damaged or cut off. Ask for it to be sent again.");
  yield "damaged-link";
  await visit("#/");
  await see("navigation", "Menu");
  yield "first-menu";
  await loadSample();
  await type(" ", "Your name");
  await see("alert");
  yield "name";
  await type("Ann", "Your name");
  await see("navigation", "Menu");
  yield "menu";
  await page.evaluate(() => dispatchEvent(new Event("bullpen-panic")));
  await see("button", "Export records");
  yield "crash";
}
