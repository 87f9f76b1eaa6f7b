import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export function inRoot(path) {
  return join(root, path);
}

/** Returns the bytes of the built page, with each file gzipped. */
export function gzippedSize() {
  const paths = readdirSync(inRoot("dist/web"), { recursive: true }).map((name) => inRoot(`dist/web/${name}`));
  const files = paths.filter((path) => statSync(path).isFile());
  return files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
}

const built = inRoot(`web/test-results/duelrules-${process.pid}`);

/** Runs the duelrules command in the project's folder, or in another. */
export function command(args, cwd = root) {
  if (!existsSync(built)) execFileSync("go", ["build", "-o", built, "./cmd/duelrules"], { cwd: root });
  return spawnSync(built, args, { cwd, encoding: "utf8", maxBuffer: 1 << 28 });
}
