import { NEWCOMER, pastGame } from "../guide.mjs";
import { sharedLink } from "../support.mjs";

export async function* shellLeg({ page, see, read, press, type, visit, loadSample }) {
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
  await visit(pastGame("numbers", "Ann"));
  await press("Share");
  const { hash } = new URL(await sharedLink(page));
  await visit("#/");
  await press("Exit");
  await press("Done");
  await page.goto(hash);
  await read("To beat: {result}");
  yield "invitation";
  await page.evaluate(() => dispatchEvent(new Event("bullpen-panic")));
  await see("button", "Export records");
  yield "crash";
}
