// A static host for the built site, as plain or as awkward as a test needs.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
/** `SITE` names the folder of another build, to test or measure that one. */
export const DIST = resolve(process.env.SITE || join(ROOT, "dist"));

export const launchOptions = { executablePath: process.env.CHROMIUM || undefined, args: ["--disable-quic"] };

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Serves `site.folder` under `base`. Like many hosts, it redirects index.html to the folder. Files that match `site.unavailable` get a 503, and
 * the archive's worker runs `site.archivePrelude` first. `site.before(name)` can hold a file back, and
 * `site.encode(body, response)` compress it. */
export async function serve(base = "/") {
  const site = { folder: DIST, unavailable: null, refusals: 0, archivePrelude: "", requests: [], encode: (body) => body, before: async () => {} };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    if (path === `${base}index.html`) return response.writeHead(308, { Location: base }).end();
    const name = path.slice(base.length) || "index.html";
    site.requests.push(name);
    await site.before(name);
    if (site.unavailable && name.match(site.unavailable)) return site.refusals++, response.writeHead(503).end();
    const body = path.startsWith(base) && (await readFile(join(site.folder, name)).catch(() => null));
    if (!body) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)]);
    response.end(site.encode(name.endsWith("archive-worker.js") ? site.archivePrelude + body : body, response));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${base}`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
