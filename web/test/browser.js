import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Returns the browser that CHROMIUM names, or else the chromium on PATH. */
export function chromiumPath() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!path) throw new Error("chromium is not on PATH; install it, or name a browser in CHROMIUM");
  return path;
}
