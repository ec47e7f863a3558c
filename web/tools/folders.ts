import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Files } from "../src/files.ts";
import { extract, list } from "../src/saves/archive.ts";

/** In the order of their paths, and all of one date, so that archives are repeatable. */
export function readFolder(folder: string): Files {
  const modified = new Date(1980, 0, 1).getTime();
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll("\\", "/"));
  return new Map(
    paths.sort().map((path) => [path, { bytes: readFileSync(join(folder, path)), modified }]),
  );
}

export function writeFile(path: string, contents: Uint8Array | string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

export async function readArchive(path: string): Promise<Files> {
  const files: Files = new Map();
  for (const entry of await list(new Blob([readFileSync(path)]))) {
    files.set(entry.filename, await extract(entry));
  }
  return files;
}
