// Where a player's files go in the game's folder, and which are refused.

import { isSame, type DosFile, type Files } from "../files.ts";

const KB = 1024;
export const MB = KB * KB;
const LARGEST_GARDEN = 16 * KB;
const LARGEST_FILE = 256 * KB;

const GARDEN = /\.(GDN|MAP)$/i;
const COLLECTED = /\.(GDN|MAP|REP)$/i;
/** The programs and papers of a DOS release. The page runs only its own. */
const NOT_A_SAVE = /\.(EXE|COM|BAT|TXT|CON|IMG|ZIP)$/;
const DOS_PATH = /^([\w$~-]{1,8}\/)?[\w$~-]{1,8}\.[\w$~-]{1,3}$/;
const DEVICE = /(^|\/)(CON|PRN|AUX|NUL|COM\d|LPT\d)[./]/;

/** Gardens and replays, of which a player has any number. */
export function isCollected(name: string): boolean {
  return COLLECTED.test(name);
}

export function checkSize(name: string, size: number, limit = limitFor(name)): void {
  const inUnits = (bytes: number): string =>
    limit < MB ? `${Math.ceil(bytes / KB)} KB` : `${Math.ceil(bytes / MB)} MB`;
  if (size > limit) throw new Error(`${name} is ${inUnits(size)}; the limit is ${inUnits(limit)}`);
}

function limitFor(name: string): number {
  return GARDEN.test(name) ? LARGEST_GARDEN : LARGEST_FILE;
}

/** The path for a file of this name, or `undefined` if it is nothing that the game keeps. */
export function placeOf(name: string): string | undefined {
  const path = name.toUpperCase();
  if (!isCollected(path)) {
    return DOS_PATH.test(path) && !DEVICE.test(path) && !NOT_A_SAVE.test(path) ? path : undefined;
  }
  const file = path.slice(path.lastIndexOf("/") + 1);
  const letters = file.slice(0, -4).normalize("NFD");
  const short = (letters.replace(/[^\w$~-]/g, "").slice(0, 8) || "FILE") + file.slice(-4);
  return (GARDEN.test(file) ? "GARDENS/" : "") + (DEVICE.test(short) ? `_${short}` : short);
}

export interface Merge {
  /** What to write. */
  files: Files;
  /** The paths among them that hold something else now. */
  replaced: string[];
}

/** A garden or replay whose name is taken gets a number, and one that is here already is left. */
export function merge(present: Files, incoming: [string, DosFile][]): Merge {
  const files: Files = new Map();
  for (const [wanted, file] of incoming) {
    const holderOf = (path: string): DosFile | undefined => files.get(path) ?? present.get(path);
    const isTaken = (path: string): boolean => !isSame(holderOf(path) ?? file, file);
    let path = wanted;
    for (let number = 2; isCollected(path) && isTaken(path); number++) {
      const shorten = (stem: string): string => stem.slice(0, 8 - `${number}`.length);
      path = wanted.replace(/[^/.]+(?=\.)/, (stem) => `${shorten(stem)}${number}`);
    }
    if (!isSame(holderOf(path), file)) files.set(path, file);
  }
  return { files, replaced: [...files.keys()].filter((path) => present.has(path)) };
}
