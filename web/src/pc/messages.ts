// What the page and threads/emulator.ts say to each other, beside the emulator's own messages.

import type { Changes, Files } from "../files.ts";

/** The folder of the emulator's file system that becomes drive C. */
export const DRIVE = "GAME";

export interface WriteFiles {
  name: "write-files";
  props: { files: Files };
}

/** Asks for a `FilesChanged` at once, even an empty one. */
export interface ReportFiles {
  name: "report-files";
  props: object;
}

export interface FilesChanged {
  name: "files-changed";
  props: { changes: Changes; wasAsked: boolean };
}

export interface EmulatorMessage {
  name: `${"wc" | "ws"}-${string}`;
  props: Record<string, unknown>;
}
