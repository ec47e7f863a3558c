// Where things are. `cargo dos` sets the variables; the defaults are its own.

import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = resolve(fileURLToPath(import.meta.url), "../..");
export const PROJECT = resolve(WEB, "..");
export const RELEASE = resolve(process.env.DOS_RELEASE ?? join(PROJECT, "target/web-release"));
export const SITE = resolve(process.env.DOS_SITE ?? join(PROJECT, "target/web"));

/** The name of the release's one file with this ending. */
export function released(ending: ".ZIP" | ".IMG"): string {
  const name = readdirSync(RELEASE).find((name) => name.endsWith(ending));
  if (!name) throw new Error(`${RELEASE} has no ${ending} file. \`cargo dos web\` makes it.`);
  return name;
}
