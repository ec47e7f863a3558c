// ZIP archives of the game's folder.

import {
  BlobReader,
  BlobWriter,
  configure,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import type { Entry, FileEntry } from "@zip.js/zip.js/lib/zip-core-native.js";
import { causeOf } from "../errors.ts";
import type { DosFile, Files } from "../files.ts";
import { checkSize, MB, placeOf } from "./placing.ts";

const LARGEST_ARCHIVE = 32 * MB;
const MOST_ENTRIES = 2000;

configure({ useWebWorkers: false });

/** In the plain form that PKUNZIP reads. */
export async function pack(files: Files): Promise<Blob> {
  const writer = new ZipWriter(new BlobWriter("application/zip"), {
    zip64: false,
    dataDescriptor: false,
    extendedTimestamp: false,
    useUnicodeFileNames: false,
    msDosCompatible: true,
  });
  for (const [path, { bytes, modified }] of files) {
    await writer.add(path, new BlobReader(new Blob([bytes])), { lastModDate: new Date(modified) });
  }
  return writer.close();
}

/** Every file, by the name that the archive gives it. */
export async function list(archive: Blob): Promise<FileEntry[]> {
  checkSize("the archive", archive.size, LARGEST_ARCHIVE);
  const entries: Entry[] = [];
  try {
    const reader = new ZipReader(new BlobReader(archive), { filenameValidation: "tolerant" });
    for await (const entry of reader.getEntriesGenerator()) {
      if (entries.push(entry) > MOST_ENTRIES) break;
    }
  } catch (cause) {
    throw new Error(`it is damaged or not a ZIP (${causeOf(cause)})`, { cause });
  }
  if (entries.length > MOST_ENTRIES) throw new Error(`it has over ${MOST_ENTRIES} files`);
  const stray = entries.find(({ filename }) => /^[/\\]|:|(^|[/\\])\.\.([/\\]|$)/.test(filename));
  if (stray) throw new Error(`${stray.filename} lies outside the game's folder`);
  const unpackedSize = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  checkSize("unpacked, it", unpackedSize, LARGEST_ARCHIVE);
  return entries.filter((entry) => !entry.directory);
}

/** Stops at the size that the archive states, whatever it really holds. */
export async function extract(entry: FileEntry): Promise<DosFile> {
  if (entry.encrypted) throw new Error(`${entry.filename} needs a password`);
  const bytes = new Uint8Array(entry.uncompressedSize);
  let filled = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      bytes.set(chunk, filled);
      filled += chunk.length;
    },
  });
  try {
    await entry.getData(sink, { checkCrc32: true });
  } catch (cause) {
    throw new Error(`${entry.filename} is damaged (${causeOf(cause)})`, { cause });
  }
  return { bytes, modified: entry.lastModDate.getTime() };
}

/** The saves, gardens and replays in an archive, with their places. One fault refuses them all. */
export async function unpack(archive: Blob): Promise<[string, DosFile][]> {
  const named = (await list(archive))
    .map((entry) => ({ entry, name: entry.filename.replaceAll("\\", "/") }))
    .filter(({ name }) => !/(^|\/)(__MACOSX\/|\.[^/])/.test(name));
  // People zip the game's folder as often as its contents.
  const depthOf = (name: string): number => name.split("/").length - 1;
  const depth = Math.min(...named.map(({ name }) => depthOf(name)));
  const files: [string, DosFile][] = [];
  for (const { entry, name } of named) {
    const path = placeOf(name.split("/").slice(depth).join("/"));
    if (!path) continue;
    checkSize(name, entry.uncompressedSize);
    files.push([path, await extract(entry)]);
  }
  if (files.length === 0) throw new Error("it holds no saves, gardens or replays");
  return files;
}
