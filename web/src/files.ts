export type Bytes = Uint8Array<ArrayBuffer>;

export interface DosFile {
  bytes: Bytes;
  /** Milliseconds since 1970. */
  modified: number;
}

/** By path within the game's folder, in capitals, such as `GARDENS/MAZE.GDN`. */
export type Files = Map<string, DosFile>;

/** `undefined` stands for a file that was removed. */
export type Changes = Map<string, DosFile | undefined>;

export function isSame(one: DosFile | undefined, other: DosFile | undefined): boolean {
  if (!one || !other) return one === other;
  return (
    one.bytes.length === other.bytes.length &&
    one.bytes.every((byte, at) => byte === other.bytes[at])
  );
}

export function applyChanges(files: Files, changes: Changes): Files {
  for (const [path, file] of changes) {
    if (file) files.set(path, file);
    else files.delete(path);
  }
  return files;
}
