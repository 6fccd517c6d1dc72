import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../site.mjs";

export const NEXT = "build-000000000000";
export const buildOf = (page) => page.evaluate(() => document.documentElement.dataset.build.split("/").at(-2));

export function deployNext(site, testInfo) {
  site.folder = testInfo.outputPath("next");
  cpSync(DIST, site.folder, { recursive: true });
  const build = readdirSync(DIST).find((name) => name.startsWith("build-"));
  renameSync(join(site.folder, build), join(site.folder, NEXT));
  for (const file of ["index.html", "sw.js"].map((name) => join(site.folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(build, NEXT));
  }
  return build;
}
