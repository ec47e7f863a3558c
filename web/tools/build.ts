// Writes the site. What a release changes goes in a folder named after its hash, so that no cache
// can mix two releases.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { deflateSync } from "node:zlib";
import { build, type BuildOptions } from "esbuild";
import manifest from "../package.json" with { type: "json" };
import type { Files } from "../src/files.ts";
import { readArchive, readFolder, writeFile } from "./folders.ts";
import { readGlyphs, webFont } from "./font.ts";
import { PROJECT, RELEASE, released, SITE, WEB } from "./places.ts";

const PACKAGES = join(WEB, "node_modules");
/** Copied as they are, and never bundled with our code. */
const EMULATOR = ["emulators.js", "wdosbox.js"];
const PICTURES = ["title.png", "fruit-match.png", "grunion-match.png", "mindless-10x6.png"];

function hashOf(contents: (Uint8Array | string)[]): string {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 12);
}

function contentsOf(files: Files): (Uint8Array | string)[] {
  return [...files].flatMap(([path, { bytes }]) => [path, bytes]);
}

/** Returns the packages that went into the scripts. */
async function compile(outdir: string, release: object): Promise<Set<string>> {
  const common = { absWorkingDir: WEB, outdir, bundle: true, minify: true, target: "es2022" };
  const threads = ["src/threads/emulator.ts", "src/threads/speaker.ts"];
  await build({ ...common, entryPoints: threads } satisfies BuildOptions);
  const { metafile } = await build({
    ...common,
    entryPoints: ["src/main.ts"],
    format: "esm",
    splitting: true,
    metafile: true,
    define: { RELEASE: JSON.stringify(release) },
  });
  const packageOf = (path: string): string | undefined =>
    /^node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1];
  return new Set(Object.keys(metafile.inputs).flatMap((path) => packageOf(path) ?? []));
}

function licenceOf(name: string): string {
  const file = readdirSync(join(PACKAGES, name)).find((file) => /^licen[cs]e/i.test(file));
  if (!file) throw new Error(`the package ${name} has no licence file to ship`);
  return `${name}\n\n${readFileSync(join(PACKAGES, name, file), "utf8")}`;
}

const [archive, floppy] = [released(".ZIP"), released(".IMG")];
const game = await readArchive(join(RELEASE, archive));
// The game reads none of its papers.
for (const path of game.keys()) if (/\.(conf|TXT)$/.test(path)) game.delete(path);
const program = game.get(archive.replace(".ZIP", ".EXE"));
if (!program) throw new Error(`${archive} does not hold the program of that name`);

const copies = [
  ...EMULATOR.map((name) => join(PACKAGES, "emulators/dist", name)),
  ...PICTURES.map((name) => join(PROJECT, "docs/images", name)),
  ...["style.css", "icon.svg"].map((name) => join(WEB, "static", name)),
];
const others = [join(WEB, "package-lock.json"), join(PROJECT, "assets/art/font.art")];
const folder = `release-${hashOf([
  ...contentsOf(game),
  ...contentsOf(readFolder(join(WEB, "src"))),
  ...[...copies, ...others].map((path) => readFileSync(path)),
])}`;

rmSync(SITE, { recursive: true, force: true });
const inRelease = (name: string): string => join(SITE, folder, name);
for (const path of copies) writeFile(inRelease(basename(path)), readFileSync(path));
// Few static hosts compress binary files by themselves.
const writePacked = (name: string, bytes: Uint8Array): void =>
  writeFile(inRelease(`${name}.packed`), deflateSync(bytes, { level: 9 }));
writePacked("wdosbox.wasm", readFileSync(join(PACKAGES, "emulators/dist/wdosbox.wasm")));
for (const [path, { bytes }] of game) writePacked(`game/${path}`, bytes);
writeFile(inRelease("small.ttf"), webFont(readGlyphs("SMALL"), "Two Up", 7));
writeFile(inRelease("bold.ttf"), webFont(readGlyphs("BOLD"), "Two Up Bold", 9));
const version = hashOf([program.bytes]);
const libraries = await compile(inRelease(""), { folder, files: [...game.keys()], version });

const blanks = { folder, archive, floppy, emulator: manifest.dependencies.emulators };
const page = Object.entries(blanks).reduce(
  (text, [name, value]) => text.replaceAll(`{{${name}}}`, value),
  readFileSync(join(WEB, "static/index.html"), "utf8"),
);
writeFile(join(SITE, "index.html"), page);
cpSync(join(WEB, "static/settings.json"), join(SITE, "settings.json"));
for (const name of [archive, floppy]) cpSync(join(RELEASE, name), join(SITE, name));
writeFile(join(SITE, "licences/two-up.txt"), readFileSync(join(PROJECT, "LICENSE")));
writeFile(join(SITE, "licences/emulators.txt"), licenceOf("emulators"));
writeFile(join(SITE, "licences/libraries.txt"), [...libraries].sort().map(licenceOf).join("\n\n"));
