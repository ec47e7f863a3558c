// The worker around DOSBox. It relies on undocumented parts of the pinned `emulators` package.

import type { Bytes, Changes, Files } from "../files.ts";
import { DRIVE } from "../pc/messages.ts";
import type { EmulatorMessage, FilesChanged, ReportFiles, WriteFiles } from "../pc/messages.ts";

declare const Module: {
  wakeUpAt?: number;
  receive(event: { data: EmulatorMessage }): void;
  FS: {
    readdir(path: string): string[];
    stat(path: string): { mode: number; size: number; mtime: Date };
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    readFile(path: string): Bytes;
    writeFile(path: string, bytes: Bytes): void;
    utime(path: string, accessed: number, modified: number): void;
  };
};

const ROOT = `/home/web_user/${DRIVE}/`;
const WATCH_MS = 100;
/** A folder's links to itself and its parent, and CWSDPMI's swap file. */
const NOT_SAVED = /^\.|\.SWP$/i;

importScripts("wdosbox.js");
const tellPage = self.postMessage.bind(self);

// To sleep, DOSBox bounces messages off the page until the time is up. That keeps two cores busy
// and stops the game whenever the page is, so the worker answers them itself, from a timer.
const alarm = new MessageChannel();
alarm.port1.onmessage = (event: MessageEvent<EmulatorMessage>) => Module.receive(event);
self.postMessage = ((message: EmulatorMessage, transfer: Transferable[] = []) => {
  if (message.name !== "ws-sync-sleep") {
    tellPage(message, transfer);
    return;
  }
  // Waking by message keeps timers from nesting, which would stretch each to 4 ms.
  const wake = (): void => alarm.port2.postMessage({ ...message, name: "wc-sync-sleep" });
  const wait = (Module.wakeUpAt ?? 0) - Date.now();
  if (wait > 0) setTimeout(wake, wait);
  else wake();
}) as typeof self.postMessage;

/** Each file's size and time, by path. */
type Stamps = Map<string, string>;

let reported: Stamps = new Map();
let lastSeen = "";
let watch: number | undefined;

function stampOf(path: string): string {
  const { size, mtime } = Module.FS.stat(ROOT + path);
  return `${size} ${mtime.getTime()}`;
}

function pathsIn(folder: string): string[] {
  const names = Module.FS.readdir(ROOT + folder).filter((name) => !NOT_SAVED.test(name));
  return names.flatMap((name) => {
    const path = folder + name;
    return Module.FS.isDir(Module.FS.stat(ROOT + path).mode) ? pathsIn(`${path}/`) : [path];
  });
}

function writeFiles(files: Files): void {
  for (const [path, { bytes, modified }] of files) {
    Module.FS.mkdirTree(ROOT + path.slice(0, path.lastIndexOf("/") + 1));
    Module.FS.writeFile(ROOT + path, bytes);
    if (modified) Module.FS.utime(ROOT + path, modified, modified);
    reported.set(path, stampOf(path));
  }
}

/** Unless asked, it waits until the disk has been still for a moment, and so for a save's end. */
function report(wasAsked: boolean): void {
  const stamps: Stamps = new Map(pathsIn("").map((path) => [path, stampOf(path)]));
  const seen = [...stamps].join();
  const isStill = seen === lastSeen;
  lastSeen = seen;
  if (!isStill && !wasAsked) return;

  const changes: Changes = new Map();
  for (const path of new Set([...reported.keys(), ...stamps.keys()])) {
    if (!stamps.has(path)) changes.set(path, undefined);
    else if (stamps.get(path) !== reported.get(path)) {
      const modified = Module.FS.stat(ROOT + path).mtime.getTime();
      changes.set(path, { bytes: Module.FS.readFile(ROOT + path), modified });
    }
  }
  reported = stamps;
  if (wasAsked || changes.size > 0) {
    tellPage({ name: "files-changed", props: { changes, wasAsked } } satisfies FilesChanged);
  }
}

self.addEventListener("message", (event) => {
  const message = (event as MessageEvent<WriteFiles | ReportFiles | EmulatorMessage>).data;
  if (message.name === "write-files") {
    writeFiles(message.props.files);
    watch ??= setInterval(() => report(false), WATCH_MS);
  } else if (message.name === "report-files") {
    report(true);
  }
});
