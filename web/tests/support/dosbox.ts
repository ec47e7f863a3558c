import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Files } from "../../src/files.ts";
import { readArchive, writeFile } from "../../tools/folders.ts";
import { RELEASE, released } from "../../tools/places.ts";
import { PATIENCE_MS } from "./visitor.ts";

/** A program and its first arguments, one to a line. */
const [PROGRAM = "", ...FIRST] = (process.env.DOSBOX_X ?? "dosbox-x").split("\n");

/** What the DOS release prints in DOSBox-X, with `files` unpacked over it. */
export async function runInDosboxX(words: string, files: Files = new Map()): Promise<string> {
  const cwd = mkdtempSync(join(tmpdir(), "twoup-"));
  try {
    const release = await readArchive(join(RELEASE, released(".ZIP")));
    for (const [path, { bytes }] of [...release, ...files]) writeFile(join(cwd, path), bytes);
    const config = ["[cpu]", "cycles=max", "[autoexec]", "MOUNT C .", "C:"];
    const commands = [`COMMAND /C PLAY ${words} > OUTPUT.TXT`, "EXIT"];
    writeFile(join(cwd, "test.conf"), [...config, ...commands].join("\n"));
    const env = { ...process.env, HOME: cwd, SDL_VIDEODRIVER: "dummy", SDL_AUDIODRIVER: "dummy" };
    const options = [...FIRST, "-conf", "test.conf", "-fastlaunch", "-nopromptfolder"];
    await promisify(execFile)(PROGRAM, options, { cwd, env, timeout: PATIENCE_MS });
    return readFileSync(join(cwd, "OUTPUT.TXT"), "latin1").trim();
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
