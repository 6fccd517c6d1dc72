// A newcomer on slow 4G, who follows a link, types a name and presses Enter.

import { gzipSync } from "node:zlib";
import { serve } from "../../tests/browser/site.mjs";
import { elsewhere } from "../../tests/browser/support.mjs";
import { report, watchPaints } from "./timing.mjs";

const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

export async function arriving(page) {
  const [site, compressed] = [await serve(), new Map()];
  site.encode = (body, response) => {
    response.setHeader("Content-Encoding", "gzip");
    if (!compressed.has(response.req.url)) compressed.set(response.req.url, gzipSync(body, { level: 9 }));
    return compressed.get(response.req.url);
  };
  const [forms, boards] = [[], []];
  // The first visit only has the host compress its files.
  while (boards.length < 10) {
    const visitor = await elsewhere(page.context().browser(), site, { viewport: { width: 360, height: 640 } });
    await watchPaints(visitor);
    await visitor.addInitScript(() => (window.times = Promise.all(["#early-form:not([hidden])", ".keypad"].map(window.painted))));
    await (await visitor.context().newCDPSession(visitor)).send("Network.emulateNetworkConditions", SLOW_4G);
    await visitor.goto("./#/numbers", { waitUntil: "commit" });
    await visitor.locator("#early-name").pressSequentially("Ann\n", { delay: 200 });
    const [form, board] = await visitor.evaluate(() => window.times);
    forms.push(form);
    boards.push(board);
    await visitor.context().close();
  }
  site.stop();
  report("name form", forms.slice(1));
  report("board", boards.slice(1));
}
